#include "scene/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace rca::read {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Evidence read_bundle(const StringMap& files) {
  test::Scene scene;
  for (const auto& [name, text] : files) {
    scene.file(name, text);
  }
  return scene.results().front().evidence;
}

/// "NAMESPACE/POD/CONTAINER: last line", with "previous" or the node before the colon.
Strings owners_and_ends(const std::vector<Log>& logs) {
  Strings all;
  for (const Log& log : logs) {
    all.push_back(fmt::format("{}/{}/{}{}{}: {}", log.ns, log.pod, log.container, log.previous ? " previous" : "",
                              log.node, log.excerpt.lines.back().text));
  }
  return all;
}

std::string ready_pod_json(const std::string& ns, const std::string& name) {
  return fmt::format(R"({{"kind":"Pod","metadata":{{"name":"{}","namespace":"{}"}},)"
                     R"("spec":{{"containers":[{{"name":"app"}}]}},"status":{{"phase":"Running"}}}})",
                     name, ns);
}

constexpr const char* k_journal = "Jun 01 02:00:00 e2e-worker kubelet[7]: E0601 no network\n";

TEST(Bundles, KindHoldsEachLogTwiceAndNumbersAContainersStarts) {
  const std::string starts = "out/e2e-worker/pods/shop_db-0_0c00791e-83e6-440a-babf-ce39684809cf/pg-main/";
  const std::string links = "out/e2e-worker/containers/";
  const Evidence evidence = read_bundle({
      {starts + "9.log", "2026-06-01T02:00:00.1Z stderr F gone\n"},
      {starts + "10.log", "2026-06-01T02:00:09.1Z stdout F back\n"},
      {starts + "10.log.20260601-020005", "2026-06-01T02:00:05.1Z stdout F older\n"},
      {links + "db-0_shop_pg-main-" + std::string(64, 'a') + ".log", "2026-06-01T02:00:00.1Z stderr F gone\n"},
      {links + "web-0_shop_app-" + std::string(64, 'b') + ".log", "2026-06-01T02:00:00.1Z stdout F up\n"},
      {"out/e2e-worker/serial.log", "booting\n"},
      {"out/e2e-worker/images.log", "IMAGE TAG\n"},
      {"out/docker-info.txt", "WARNING: No swap limit support\n"},
  });
  EXPECT_THAT(owners_and_ends(evidence.logs),
              UnorderedElementsAre("shop/db-0/pg-main previous: 2026-06-01T02:00:00.1Z gone",
                                   "shop/db-0/pg-main: 2026-06-01T02:00:09.1Z back",
                                   "shop/web-0/app: 2026-06-01T02:00:00.1Z up"));
  EXPECT_THAT(owners_and_ends(evidence.node_logs), ElementsAre("//e2e-worker: booting"));
}

TEST(Bundles, ARuntimesPartsOfALineAreJoined) {
  const Evidence evidence = read_bundle({
      {"cri.log",
       "2026-06-01T02:00:00Z stdout F\n2026-06-01T02:00:01Z stderr P out of \n2026-06-01T02:00:02Z stderr F memory\n"},
      {"docker.log", R"({"log":"a \u001b[31m\"b\"","stream":"stdout","time":"2026-06-01T02:00:01Z"})"
                     "\n"
                     R"({"log":" c\n","stream":"stdout","time":"2026-06-01T02:00:02Z"})"
                     "\n{\"log\":\"cut\n"},
  });
  EXPECT_THAT(evidence.logs.at(0).excerpt.lines, ElementsAre(Line{2, "2026-06-01T02:00:01Z out of memory"}));
  EXPECT_THAT(evidence.logs.at(1).excerpt.lines,
              ElementsAre(Line{1, "2026-06-01T02:00:01Z a \"b\" c"}, Line{3, "{\"log\":\"cut"}));
}

TEST(Bundles, MustGatherNamesTheContainerTwice) {
  const std::string logs = "mg/namespaces/shop/pods/web/app/app/logs/";
  const Evidence evidence = read_bundle({
      {logs + "current.log", "up\n"},
      {logs + "previous.log", "gone\n"},
      {logs + "previous.insecure.log", "gone\n"},
      {logs + "rotated/0.log.20260601-020005", "older\n"},
      {"mg/namespaces/shop/core/pods.yaml", "apiVersion: v1\nitems: []\nkind: PodList\n"},
      {"mg/nodes/n1/n1_logs_kubelet", "started\n"},
      {"mg/nodes/n1/lscpu", "Vulnerability Mds: Vulnerable\n"},
      {"mg/audit_logs/kube-apiserver/audit.log", "forbidden\n"},
      {"mg/must-gather.log", "error: gather did not finish\n"},
      {"e2e.log", "the suite's own\n"},
  });
  EXPECT_THAT(owners_and_ends(evidence.logs),
              UnorderedElementsAre("shop/web/app: up", "shop/web/app previous: gone", "//: the suite's own"));
  EXPECT_THAT(owners_and_ends(evidence.node_logs), ElementsAre("//n1: started"));
}

TEST(Bundles, ADumpMarksEachLogAndSaysWhichItCouldNotGet) {
  const auto part = [](const std::string& names, const std::string& text) {
    return fmt::format("==== START logs for container {0} ====\n{1}==== END logs for container {0} ====\n", names,
                       text);
  };
  const std::string parts =
      part("app of pod shop/web", "=== Pod other-0 ===\n" + ready_pod_json("x", "y") + "\nno end") +
      part("app of pod bank/web", "up\n") + part("idle of pod bank/web", "") +
      part("app of pod bank/lost", "Request log error: the server could not find it\n");
  for (const std::string& objects : {std::string(), ready_pod_json("shop", "web") + "\n"}) {
    const Evidence evidence = read_bundle({{"logs.txt", objects + parts + "Cluster info dumped to standard output\n"}});
    EXPECT_THAT(owners_and_ends(evidence.logs), ElementsAre("shop/web/app: no end", "bank/web/app: up"));
    EXPECT_EQ(evidence.cluster.pods.size(), objects.empty() ? 0U : 1U);
    EXPECT_THAT(sentences_of(evidence.gaps), ElementsAre(HasSubstr("no log of the pod lost: Request log error")));
  }
}

TEST(Bundles, ASupportBundlesCollectorsGiveDataAndNoLogs) {
  const std::string logs = "sb/cluster-resources/pods/logs/shop/web/";
  const Evidence evidence = read_bundle({
      {"sb/cluster-resources/nodes.json", "[]\n"},
      {"sb/cluster-resources/pods/shop.json", ready_pod_json("shop", "web")},
      {logs + "app.log", "up\n"},
      {logs + "app-previous.log", "gone\n"},
      {logs + "proxy-logs-errors.log", "failed to get log stream\n"},
      {"sb/app-logs/web/app.log", "up\n"},
      {"sb/collectd/stderr.txt", "tar: No such file or directory\n"},
      {"sb/helm/errors.json", "[\"no release\"]\n"},
  });
  EXPECT_THAT(owners_and_ends(evidence.logs), UnorderedElementsAre("shop/web/app: up", "shop/web/app previous: gone"));
  EXPECT_THAT(sentences_of(evidence.gaps), ElementsAre(HasSubstr("no log of the pod web: failed to get log stream")));
}

TEST(Bundles, SonobuoyAndSosNameTheOwnerInThePath) {
  const Evidence evidence = read_bundle({
      {"s/meta/query-time.json", "[]\n"},
      {"s/meta/run.log", "level=error msg=\"error querying\"\n"},
      {"s/podlogs/shop/web/logs/app.txt", "up\n"},
      {"s/plugins/e2e/errors/global/error.json", "{\"error\":\"timeout\"}\n"},
      {"s/plugins/systemd-logs/results/n1/systemd_logs", "started\n"},
      {"sos/pods/kubectl_--kubeconfig_.k_--namespace_bank_logs_db-0_-c_pg", "ready\n"},
      {"sos/kubectl_--kubeconfig_.k_get_routes", "error: the server doesn't have a resource type \"routes\"\n"},
  });
  EXPECT_THAT(owners_and_ends(evidence.logs),
              UnorderedElementsAre("shop/web/app: up", "bank/db-0/pg: ready", "//: {\"error\":\"timeout\"}"));
  EXPECT_THAT(owners_and_ends(evidence.node_logs), ElementsAre("//n1: started"));
}

TEST(Bundles, AJournalIsItsNodesUnlessItIsAllThereIs) {
  const Evidence evidence = read_bundle({{"system.txt", k_journal}, {"pods.json", ready_pod_json("shop", "web")}});
  EXPECT_THAT(evidence.logs, IsEmpty());
  EXPECT_EQ(evidence.node_logs.at(0).node, "e2e-worker");
  EXPECT_EQ(read_bundle({{"system.txt", k_journal}}).logs.size(), 1U);
}

TEST(Bundles, AJsonDocumentIsDataAndJsonRecordsAreALog) {
  const Evidence evidence = read_bundle({{"certificates.json", "[\n  {\"errors\": [\"secrets not found\"]}\n]\n"},
                                         {"health.json", R"({"message":"connection refused"})"},
                                         {"metrics.txt", "# HELP errors_total Out of memory errors\n"},
                                         {"server.json", "{\"event\":\"a\"}\n{\"event\":\"b\"}\n"}});
  EXPECT_THAT(owners_and_ends(evidence.logs), ElementsAre("//: {\"event\":\"b\"}"));
}

TEST(Bundles, TheFolderTellsPodsOfOneNameApart) {
  const Evidence evidence =
      read_bundle({{"pods.txt", ready_pod_json("shop", "web") + "\n" + ready_pod_json("bank", "web")},
                   {"bank/web.log", "b\n"},
                   {"shop/web.log", "s\n"},
                   {"shop/web-previous.log",
                    "Error from server (BadRequest): previous terminated container \"app\" in "
                    "pod \"web\" not found\n"}});
  EXPECT_THAT(owners_and_ends(evidence.logs), ElementsAre("bank/web/app: b", "shop/web/app: s"));
  EXPECT_THAT(evidence.gaps, IsEmpty());
}

TEST(Bundles, ALogNamedAfterAWorkloadIsThatOfItsOnlyPod) {
  const Evidence evidence =
      read_bundle({{"pods.txt", join({ready_pod_json("shop", "web-6c9d7f58b4-x2lqv"), ready_pod_json("shop", "db-0"),
                                      ready_pod_json("shop", "db-1")},
                                     "\n")},
                   {"web.log", "w\n"},
                   {"db.log", "d\n"}});
  EXPECT_THAT(owners_and_ends(evidence.logs), ElementsAre("//: d", "shop/web-6c9d7f58b4-x2lqv/app: w"));
}

TEST(JobRecords, GiveTheImagesThatRanAndTheCommitsThatWereCloned) {
  const Evidence evidence = test::Scene()
                                .job({{"Prepare", "### harness source: /tmp/harness.x1 (0a1b2c3)"},
                                      {"Test", "failed", "failure"},
                                      {"Display images",
                                       "POD    CONTAINER  IMAGE                 TAG\n"
                                       "web-0  app        r.test:5000/shop/web  v2\n"
                                       "web-1  app        r.test:5000/shop/web  v2\n"
                                       "db-0   pg         r.test/pg@sha256      aa"}})
                                .results()
                                .front()
                                .evidence;
  EXPECT_THAT(evidence.cluster.images, ElementsAre("r.test:5000/shop/web:v2", "r.test/pg@sha256:aa"));
  EXPECT_THAT(evidence.source_commits, ElementsAre(testing::Pair("harness", "0a1b2c3")));
}

}  // namespace
}  // namespace rca::read
