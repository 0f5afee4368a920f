#include "helpers/git_repository.hpp"
#include "program/with_history.hpp"

namespace rca::test {
namespace {

using testing::HasSubstr;

/// What a lane's one pod did on one night.
struct PodNight {
  std::string last_line;  ///< "" for a pass
  char digest = 'a';
};

std::vector<PackedFile> files_of_pod(const PodNight& pod) {
  const bool is_ready = pod.last_line.empty();
  const std::string describe = fmt::format(
      R"(Name:         decode-0
Namespace:    nightly
Status:       Running
Containers:
  vllm:
    Image:         registry.test/acme/cuda:latest
    Image ID:      registry.test/acme/cuda@sha256:{}
    State:          {}
    Ready:          {}
Conditions:
  Type     Status
  Ready    {}
Events:    <none>
)",
      std::string(64, pod.digest),
      contains(pod.last_line, "error") ? "Terminated\n      Reason:       Error\n      Exit Code:    2" : "Running",
      is_ready ? "True" : "False", is_ready ? "True" : "False");
  return {{"decode-0-describe.log", describe},
          {"decode-0.log", "ERROR usage report failed\n" + (is_ready ? "INFO serving" : pod.last_line) + "\n"}};
}

/// A lane that passes on night 1, after which three commits land. The second of them adds a flag.
class WhatChanged : public WithHistory {
 protected:
  WhatChanged() {
    m_github.add_file("guides/chat/OWNERS", "approvers: [ada]\n");
    commit("Name the owners", "guides/chat/OWNERS", "approvers: [ada]");
    add_night(1, {});
    commit("Reword", "docs/overview.md", "Text.");
    m_culprit = commit("Tune with " + m_secret, "guides/chat/values.yaml", "args: [--kv-tiering, " + m_secret + "]");
    commit("Label the router", "guides/chat/router.yaml", "team: serving");
  }

  std::string commit(const std::string& subject, const std::string& path, const std::string& line) {
    m_head = m_origin.commit(subject, path, line + "\n");
    m_github.add_commit({m_head, subject, "Example", {{path, "@@ -0,0 +1 @@\n+" + line}}});
    return m_head;
  }

  void add_night(int night, const PodNight& pod, const std::string& reusable_sha = std::string(40, '1')) {
    ServedAttempt attempt = make_attempt(night, m_workflow, night_start(night) + std::chrono::hours(1),
                                         pod.last_line.empty() ? "success" : "failure");
    attempt.run.sha = m_head;
    attempt.run.referenced_workflows = {{"acme/infra/.github/workflows/e2e.yaml@main", reusable_sha}};
    attempt.jobs[0].log = format_time(*attempt.run.started) + " waiting for the pods\n";
    attempt.artifacts = {{"nightly-pod-logs-chat-gke", files_of_pod(pod)}};
    m_github.add(attempt);
    end_night(night);
  }

  Json night(Strings arguments = {}) const {
    arguments.insert(arguments.begin(), "night");
    return json_of(arguments).at("results").at(0);
  }

  std::size_t content_requests() const {
    return m_github.count_requests("/compare/") + m_github.count_requests("/commits/") +
           m_github.count_requests("/contents/");
  }

  const std::string m_secret = "ghp_" + std::string(36, 'z');
  const PodNight m_bad_flag{"vllm: error: unrecognized arguments: --kv-tiering"};
  std::string m_workflow = "nightly-e2e-chat-gke";
  GitRepository m_origin;
  std::string m_head;
  std::string m_culprit;
};

TEST_F(WhatChanged, ACloneNamesTheCommitWithNoRequest) {
  add_night(2, m_bad_flag);
  const Json result = result_of_run(2, {"--git-dir", m_origin.path()});
  ASSERT_EQ(result["suspect_commits"].size(), 2);
  EXPECT_EQ(result["suspect_commits"][0]["sha"], m_culprit);
  EXPECT_THAT(result["suspect_commits"][0].dump(), HasSubstr("adds `--kv-tiering`"));
  EXPECT_EQ(result["owners"], Json({"ada"}));
  EXPECT_EQ(result["image_changes"], Json::array());
  EXPECT_EQ(result["workflow_changes"], Json::array());
  EXPECT_FALSE(contains(result.dump(), m_secret));
  EXPECT_EQ(content_requests(), 0);
}

TEST_F(WhatChanged, TheApiSaysTheSameAsACloneAndIsAskedOnce) {
  add_night(2, m_bad_flag);
  const Json first = night();
  EXPECT_EQ(content_requests(), 5);  // the range, its three commits and OWNERS
  m_github.clear_requests();
  EXPECT_EQ(night(), first);
  EXPECT_EQ(night({"--offline"}), first);
  EXPECT_EQ(night({"--git-dir", m_origin.path()}), first);
  EXPECT_EQ(content_requests(), 0);
  EXPECT_FALSE(contains(read_file(history_file()), m_secret));
}

TEST_F(WhatChanged, FindsANestedGuideAndItsSharedFilesByCloneAndByApi) {
  m_workflow = "nightly-e2e-image-serving-split-gke-acc-gpu-vllm-x";
  m_github.add_file("guides/image-serving/OWNERS", "approvers: [grace]\n");
  commit("Name the owners", "guides/image-serving/OWNERS", "approvers: [grace]");
  add_night(2, {});
  const std::string own = commit("Tune", "guides/image-serving/split/values.yaml", "a: 1");
  commit("Tune the neighbour", "guides/image-serving/joined/values.yaml", "a: 1");
  const std::string recipe = commit("Tune the router", "guides/recipes/router/base.yaml", "a: 1");
  add_night(3, m_bad_flag);
  for (const Json& result : {result_of_run(3, {"--git-dir", m_origin.path()}), result_of_run(3, {})}) {
    ASSERT_EQ(result["suspect_commits"].size(), 2);
    EXPECT_EQ(result["suspect_commits"][0]["sha"], own);
    EXPECT_EQ(result["suspect_commits"][1]["sha"], recipe);
    EXPECT_EQ(result["owners"], Json({"grace"}));
  }
}

TEST_F(WhatChanged, CommitsAfterTheFirstFailureAreNoSuspects) {
  add_night(2, m_bad_flag);
  const std::string later = commit("Try a fix", "guides/chat/more.yaml", "args: [--kv-tiering=2]");
  add_night(3, m_bad_flag);
  const Json suspects = night()["suspect_commits"];
  EXPECT_EQ(suspects.at(0)["sha"], m_culprit);
  EXPECT_FALSE(contains(suspects.dump(), later));
}

TEST_F(WhatChanged, ARangeWithNothingOfInterestCostsOneRequest) {
  add_night(2, {});
  commit("Reword", "docs/a.md", "Text.");
  commit("Tune another guide", "guides/other/values.yaml", "a: 1");
  add_night(3, m_bad_flag);
  EXPECT_EQ(night()["suspect_commits"], Json::array());
  EXPECT_EQ(content_requests(), 1);
}

TEST_F(WhatChanged, ALongRangeIsCutWithAGap) {
  for (int i = 0; i < 45; ++i) {
    m_head = fmt::format("{:040}", i);
    m_github.add_commit({m_head, "Tidy", "Example", {{"guides/chat/a.yaml", "@@ -0,0 +1 @@\n+a: 1"}}});
  }
  add_night(2, m_bad_flag);
  EXPECT_THAT(night()["gaps"].dump(), HasSubstr("Of 48 commits only 40 were read"));
  EXPECT_EQ(m_github.count_requests("/commits/"), 40);
}

TEST_F(WhatChanged, TheApiMakesUpForAShallowClone) {
  add_night(2, m_bad_flag);
  const std::string shallow = m_origin.clone({"--depth=1"});
  m_github.script("/compare/", {403, R"({"message": "Resource not accessible by integration"})"});
  const std::string gaps = night({"--git-dir", shallow})["gaps"].dump();
  EXPECT_THAT(gaps, HasSubstr("fetch-depth: 0"));
  EXPECT_THAT(gaps, HasSubstr("contents: read"));

  const Json result = night({"--git-dir", shallow});
  EXPECT_EQ(result["suspect_commits"].at(0)["sha"], m_culprit);
  EXPECT_FALSE(contains(result["gaps"].dump(), "fetch-depth"));
}

TEST_F(WhatChanged, AFolderThatIsNoCloneIsAGap) {
  add_night(2, m_bad_flag);
  const Json result = night({"--git-dir", "nowhere"});
  EXPECT_THAT(result["gaps"].dump(), HasSubstr("The clone nowhere was not read"));
  EXPECT_EQ(result["suspect_commits"].at(0)["sha"], m_culprit);
}

TEST_F(WhatChanged, LeavesTheRequestReserveAndGoesOnLater) {
  add_night(2, m_bad_flag);
  night({"--git-dir", m_origin.path()});
  m_github.set_budget(30);
  EXPECT_THAT(night()["gaps"].dump(), HasSubstr("request budget is nearly spent"));
  EXPECT_EQ(content_requests(), 0);
  m_github.set_budget(1000);
  EXPECT_EQ(night()["suspect_commits"].at(0)["sha"], m_culprit);
}

TEST_F(WhatChanged, NamesAMovedTagAMovedWorkflowAndTheNewLine) {
  add_night(2, {"INFO rotor 3 parked", 'b'}, std::string(40, '2'));
  const Json alone = result_of_run(2, {"--no-history"});
  const Json result = night();
  EXPECT_EQ(result["image_changes"].at(0)["new_digest"], "sha256:" + std::string(64, 'b'));
  EXPECT_EQ(result["workflow_changes"].at(0)["new_sha"], std::string(40, '2'));
  ASSERT_EQ(result["new_lines"].size(), 1);
  EXPECT_EQ(result["new_lines"][0]["text"], "INFO rotor 3 parked");
  EXPECT_THAT(result["action"].dump(), HasSubstr("rotor 3 parked"));
  EXPECT_EQ(result["category"], alone["category"]);
}

}  // namespace
}  // namespace rca::test
