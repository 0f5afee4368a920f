#include "collect/collect.hpp"

#include "helpers/paths.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace rca::collect {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view k_running = R"({"name": "main", "ready": true, "state": {"running": {}}})";

std::string pod_json(std::string_view name, std::string_view statuses = k_running, std::string_view ns = "ci",
                     std::string_view spec = "") {
  return fmt::format(R"({{"kind": "Pod", "metadata": {{"name": "{}", "namespace": "{}"}}, "spec": {{{}}},
                         "status": {{"containerStatuses": [{}]}}}})",
                     name, ns, spec, statuses);
}

std::string object_json(std::string_view kind, std::string_view name) {
  return fmt::format(R"({{"kind": "{}", "metadata": {{"name": "{}"}}}})", kind, name);
}

std::string event_json(std::string_view kind, std::string_view name) {
  return fmt::format(R"({{"involvedObject": {{"kind": "{}", "name": "{}"}}}})", kind, name);
}

class Collect : public testing::Test {
 protected:
  Collect() { answer("api-resources --output=name", "pods\nnodes\n"); }

  void answer(std::string_view call, std::string_view text, std::string_view suffix = "") const {
    write_file(m_answers.path() / replace_all(call, " ", "_").append(suffix), text);
  }
  void answer_list(std::string_view arguments, const Strings& items) const {
    answer(fmt::format("get {} --output=json", arguments), fmt::format(R"({{"items": [{}]}})", join(items, ",")));
  }
  Summary collect() const { return collect_bundle(m_request, Redactor()); }
  std::string saved(const fs::path& name) const { return read_file(m_request.folder / name); }
  bool is_saved(const fs::path& name) const { return fs::exists(m_request.folder / name); }
  std::string calls() const { return read_file(m_answers.path() / "calls"); }

  TempDir m_answers;
  TempDir m_out;
  Request m_request{.folder = m_out.path() / "bundle",
                    .namespaces = {"ci"},
                    .program = test::source_path("tests/collect/scripted-kubectl"),
                    .kubeconfig = m_answers.path()};
};

TEST_F(Collect, SavesEachContainersCurrentAndPreviousLog) {
  answer_list("pods --namespace=ci", {pod_json("web", fmt::format(R"({},
      {{"name": "proxy", "restartCount": 2, "state": {{"waiting": {{}}}}, "lastState": {{"terminated": {{}}}}}},
      {{"name": "unstarted", "state": {{"waiting": {{}}}}}})",
                                                                  k_running))});
  answer("logs web --container=main --namespace=ci", "one\ntwo");
  answer("logs web --container=proxy --namespace=ci", "starting\n");
  answer("logs web --container=proxy --namespace=ci --previous", "panic: boom\n");
  answer("describe pods web --show-events=true --namespace=ci", "Name:  web\nNamespace:  ci\n");

  const Summary summary = collect();

  EXPECT_EQ(saved("web.log"), "[pod/web/main] one\n[pod/web/main] two\n[pod/web/proxy] starting\n");
  EXPECT_EQ(saved("web-previous.log"), "[pod/web/proxy] panic: boom\n");
  EXPECT_THAT(calls(), Not(HasSubstr("unstarted")));
  EXPECT_EQ(summary.pods, 1);
  EXPECT_EQ(saved("gaps.json"), "[]\n");
}

TEST_F(Collect, SplitsOneDescribeIntoAFileForEachPodAndReportsOneThatVanished) {
  answer_list("pods --namespace=ci", {pod_json("a"), pod_json("b"), pod_json("gone")});
  answer("describe pods a b gone --show-events=true --namespace=ci", "Name:  a\nNode:  n1\n\n\nName:  b\nNode:  n2\n");
  answer("describe pods a b gone --show-events=true --namespace=ci",
         "Error from server (NotFound): pods \"gone\" not found\n", ".err");

  EXPECT_THAT(collect().gaps, ElementsAre(StartsWith("not checked: the description of gone in ci: Error from server")));
  EXPECT_EQ(saved("a-describe.log"), "Name:  a\nNode:  n1\n");
  EXPECT_EQ(saved("b-describe.log"), "Name:  b\nNode:  n2\n");
}

TEST_F(Collect, GoesOnAfterDeniedAndGarbledAnswers) {
  answer("get nodes --output=json", "Warning: old\nError from server (Forbidden): nodes is forbidden\n", ".err");
  answer("get services --namespace=ci --output=json", "<html>");

  EXPECT_THAT(collect().gaps, ElementsAre("not checked: nodes: Error from server (Forbidden): nodes is forbidden",
                                          StartsWith("not checked: services in ci: not valid JSON")));
  EXPECT_THAT(saved("gaps.json"), HasSubstr("nodes is forbidden"));
  EXPECT_FALSE(is_saved("nodes.json"));
  EXPECT_TRUE(is_saved("events.json"));
}

TEST_F(Collect, SaysWhenItRanAndThatANameMatchedNoPod) {
  answer_list("pods --namespace=ci", {pod_json("web")});
  m_request.deployment_name = "wbe";

  EXPECT_THAT(collect().gaps, ElementsAre(HasSubstr("none matches")));
  EXPECT_THAT(saved("collection.json"), HasSubstr("creationTimestamp"));
}

TEST_F(Collect, RecordsThatTheNamespaceDoesNotExist) {
  answer("get namespace ci --output=name", "Error from server (NotFound): namespaces \"ci\" not found\n", ".err");
  collect();

  EXPECT_EQ(saved("missing-namespace.txt"), "nightly-rca collect: the namespace ci does not exist\n");
}

TEST_F(Collect, FailsAndWritesNothingIfTheClusterGivesNoAnswer) {
  answer("api-resources --output=name", "");
  answer("api-resources --output=name", "The connection to the server was refused\n", ".err");
  answer("get pods --namespace=ci --output=json", "The connection to the server was refused\n", ".err");

  EXPECT_THAT([&] { collect(); }, testing::ThrowsMessage<Error>(HasSubstr("was refused")));
  EXPECT_FALSE(fs::exists(m_request.folder));
}

TEST_F(Collect, KeepsTheStartAndEndOfALongLog) {
  answer_list("pods --namespace=ci", {pod_json("web")});
  answer("logs web --container=main --namespace=ci", "first\n" + join(Strings(5000, "filler line"), "\n") + "\nlast\n");
  m_request.log_bytes = 1024;

  EXPECT_THAT(collect().gaps, Contains(HasSubstr("the middle of the log of web/main in ci")));
  EXPECT_THAT(saved("web.log"),
              AllOf(StartsWith("[pod/web/main] first\n"), HasSubstr("left out"), EndsWith(" last\n")));
  EXPECT_LT(saved("web.log").size(), 3000U);
}

TEST_F(Collect, FetchesTheEndOfALogThatRanOutOfTime) {
  answer_list("pods --namespace=ci", {pod_json("web")});
  answer("logs web --container=main --namespace=ci", "first\nhalf a li");
  answer("logs web --container=main --namespace=ci", "", ".hang");
  answer("logs web --container=main --namespace=ci --tail=500", "last\n");
  m_request.time_limit = std::chrono::seconds(1);

  EXPECT_THAT(collect().gaps, Contains(HasSubstr("a part of the log of web/main in ci: no complete answer within 1s")));
  EXPECT_THAT(saved("web.log"), AllOf(HasSubstr("first\n"), Not(HasSubstr("half")), EndsWith(" last\n")));
}

TEST_F(Collect, LeavesAPodsCredentialInNoFile) {
  answer_list(
      "pods --namespace=ci",
      {pod_json("web", k_running, "ci", R"("containers": [{"env": [{"name": "HUB_TOKEN", "value": "plum-tree"}]}])")});
  answer("logs web --container=main --namespace=ci", "logging in with plum-tree\n");
  answer("describe pods web --show-events=true --namespace=ci",
         "Name:  web\n    Environment:\n      HUB_TOKEN:  plum-tree\n");
  answer("get nodes --output=json", "rejected plum-tree\n", ".err");
  collect();

  for (const char* name : {"pods.json", "web.log", "web-describe.log", "gaps.json"}) {
    EXPECT_THAT(saved(name), AllOf(HasSubstr("[redacted]"), Not(HasSubstr("plum-tree")))) << name;
  }
}

TEST_F(Collect, OnlyReadsAndPassesTheContextToEveryCall) {
  answer_list("pods --namespace=ci", {pod_json("web")});
  m_request.context = "my cluster; true";
  collect();

  const std::string made = calls();
  EXPECT_THAT(split(trim(made), '\n'),
              testing::Each(testing::ResultOf(
                  [](std::string_view call) { return std::string(call); },
                  testing::MatchesRegex("--context=my cluster; true (get|describe|logs|api-resources) .*"))));
  EXPECT_THAT(made, Not(HasSubstr("secret")));
}

TEST_F(Collect, TakesTheContextsNamespace) {
  answer("config view --minify --output=jsonpath={..namespace}", "team-a");
  answer_list("pods --namespace=team-a", {pod_json("web", k_running, "team-a")});
  m_request.namespaces.clear();

  EXPECT_EQ(collect().pods, 1);
}

TEST_F(Collect, GivesEachFurtherNamespaceAFolder) {
  answer_list("pods --namespace=other", {pod_json("db", k_running, "other")});
  answer("logs db --container=main --namespace=other", "up\n");
  m_request.namespaces = {"ci", "other", "ci"};
  collect();

  EXPECT_EQ(saved("other/db.log"), "[pod/db/main] up\n");
  EXPECT_TRUE(is_saved("other/events.json"));
  EXPECT_FALSE(is_saved("ci"));
}

TEST_F(Collect, SortsAllNamespacesIntoFoldersAndTrustsNoName) {
  answer_list("pods --all-namespaces",
              {pod_json("db", k_running, "other"), pod_json("../up"), pod_json("x", k_running, "..")});
  answer("logs db --container=main --namespace=other", "up\n");
  m_request.all_namespaces = true;
  collect();

  EXPECT_TRUE(is_saved("other/db.log"));
  EXPECT_THAT(calls(), Not(HasSubstr("..")));
}

TEST_F(Collect, NarrowsPodsWorkloadsAndEventsToOneDeployment) {
  answer_list("pods --namespace=ci", {pod_json("qwen-5d-x1"), pod_json("llama-7f-y2")});
  answer_list("replicasets.apps --namespace=ci",
              {object_json("ReplicaSet", "qwen-5d"), object_json("ReplicaSet", "llama-7f")});
  answer_list("events --namespace=ci",
              {event_json("Pod", "qwen-5d-gone"), event_json("Pod", "llama-7f-y2"),
               event_json("ReplicaSet", "llama-7f"), event_json("PersistentVolumeClaim", "cache")});
  m_request.deployment_name = "qwen";
  collect();

  for (const char* name : {"pods.json", "replicasets.apps.json", "events.json"}) {
    EXPECT_THAT(saved(name), AllOf(HasSubstr("qwen"), Not(HasSubstr("llama")))) << name;
  }
  EXPECT_THAT(saved("events.json"), AllOf(HasSubstr("qwen-5d-gone"), HasSubstr("cache")));
}

TEST_F(Collect, KeepsTheWorkloadsBehindASelectorThatMatchesNoPod) {
  answer_list("deployments.apps --namespace=ci",
              {object_json("Deployment", "qwen"), object_json("Deployment", "llama")});
  answer_list("replicasets.apps --namespace=ci", {object_json("ReplicaSet", "qwen-5d")});
  answer_list("replicasets.apps --selector=app=q --namespace=ci", {object_json("ReplicaSet", "qwen-5d")});
  m_request.selector = "app=q";
  collect();

  EXPECT_THAT(calls(), HasSubstr("get pods --selector=app=q"));
  EXPECT_THAT(saved("deployments.apps.json"), AllOf(HasSubstr("qwen"), Not(HasSubstr("llama"))));
}

TEST_F(Collect, FindsAnOperatorInAnyNamespaceAndLeavesItsNeighboursAlone) {
  answer("api-resources --output=name", "pods\nworkloads.kueue.x-k8s.io\n");
  answer("get deployments.apps --no-headers --all-namespaces",
         "ops   kueue-controller-manager   1/1\nops   billing   1/1\n");
  answer_list("pods --namespace=ops",
              {pod_json("kueue-controller-manager-1", k_running, "ops"), pod_json("billing-1", k_running, "ops")});
  answer_list("endpointslices.discovery.k8s.io --namespace=ops",
              {object_json("EndpointSlice", "kueue-webhook-service-x")});
  answer("logs kueue-controller-manager-1 --container=main --namespace=ops --tail=500", "reconciled\n");
  collect();

  EXPECT_TRUE(is_saved("workloads.kueue.x-k8s.io.json"));
  EXPECT_THAT(saved("operators/ops/kueue-controller-manager-1.log"), HasSubstr("reconciled"));
  EXPECT_THAT(saved("operators/ops/endpointslices.discovery.k8s.io.json"), HasSubstr("kueue-webhook-service-x"));
  EXPECT_THAT(saved("operators/ops/pods.json") + calls(), Not(HasSubstr("billing")));
  EXPECT_THAT(calls(), AllOf(Not(HasSubstr("rayclusters")), Not(HasSubstr("localqueues"))));
}

TEST_F(Collect, TriesTheUsualNamespacesWhereOthersMayNotBeListed) {
  answer("api-resources --output=name", "workloads.kueue.x-k8s.io\nrayclusters.ray.io\n");
  answer("get deployments.apps --no-headers --all-namespaces", "Forbidden\n", ".err");
  answer("get deployments.apps --no-headers --namespace=kueue-system", "kueue-controller-manager   0/0\n");
  answer_list("deployments.apps --namespace=kueue-system", {object_json("Deployment", "kueue-controller-manager")});

  EXPECT_THAT(collect().gaps, ElementsAre(StartsWith("not checked: the operator of KubeRay")));
  EXPECT_TRUE(is_saved("operators/kueue-system/deployments.apps.json"));
}

TEST_F(Collect, LeavesAFileThatWasThereAndSaysSo) {
  write_file(m_request.folder / "pods.json", "mine\n");
  EXPECT_THAT(collect().gaps, ElementsAre(StartsWith("not checked: pods.json: the folder already has")));
  EXPECT_EQ(saved("pods.json"), "mine\n");
}

TEST_F(Collect, RefusesAnEarlierBundleABadNamespaceAndAMissingProgram) {
  write_file(m_request.folder / "deploy.log", "kept\n");
  EXPECT_THAT(collect().gaps, IsEmpty());
  EXPECT_EQ(saved("deploy.log"), "kept\n");
  EXPECT_THROW(collect(), UsageError);

  m_request.folder = m_out.path() / "second";
  m_request.namespaces = {"../ci"};
  EXPECT_THROW(collect(), UsageError);

  m_request.namespaces = {"ci"};
  m_request.program = m_out.path() / "no-kubectl";
  EXPECT_THAT([&] { collect(); }, testing::ThrowsMessage<Error>(HasSubstr("no-kubectl")));
}

}  // namespace
}  // namespace rca::collect
