#include "fixture.hpp"

namespace rca::github {
namespace {

using ClientTest = GitHubTest;

TEST_F(ClientTest, ListsRunsPastTheCapNewestFirst) {
  for (int index = 1; index <= 1100; ++index) {
    m_github.add(make_attempt(100 + index, "nightly", m_night + index * 1min, "success"));
  }
  const auto runs = m_client.runs(k_repository, {m_night + 1min, m_night + 1100min});
  ASSERT_EQ(runs.size(), 1100);
  EXPECT_EQ(runs.front().run.id, 1200);
  EXPECT_EQ(runs.back().run.id, 101);
  EXPECT_EQ(runs.back().run.head_repository, k_repository);
  EXPECT_EQ(m_github.count_requests(), 1 + 6 + 6);
}

TEST_F(ClientTest, FiltersRuns) {
  test::ServedAttempt pushed = make_attempt(8, "unit", m_night, "success");
  pushed.run.event = "push";
  m_github.add(pushed);
  const auto only_id = [&](const RunQuery& query) {
    const auto runs = m_client.runs(k_repository, query);
    return runs.size() == 1 ? runs[0].run.id : 0;
  };
  EXPECT_EQ(only_id({.from = m_night, .to = m_night, .event = "schedule"}), 7);
  EXPECT_EQ(only_id({.from = m_night, .to = m_night, .workflow = "unit.yaml"}), 8);
  EXPECT_THAT(m_client.runs(k_repository, {.from = m_night, .to = m_night, .branch = "other"}), IsEmpty());
}

TEST_F(ClientTest, ReadsEachAttemptWithAllItsJobs) {
  test::ServedAttempt rerun = make_attempt(7, "nightly", m_night + 1h, "success", 2);
  rerun.jobs.resize(130, rerun.jobs[0]);
  for (std::int64_t id = 5'000'000'000; auto& served : rerun.jobs) {
    served.job.id = id++;
  }
  m_github.add(rerun);
  const Attempt latest = m_client.attempt(k_repository, 7);
  EXPECT_EQ(latest.record.run.attempt, 2);
  EXPECT_EQ(latest.job_list.jobs.at(129).id, 5'000'000'129);
  EXPECT_THAT(latest.job_list.json, HasSubstr("\"total_count\": 130"));
  EXPECT_EQ(m_client.attempt(k_repository, 7, 1).job_list.jobs.at(0).conclusion, "failure");
}

TEST_F(ClientTest, DoesNotMixTheAttemptsAroundARerun) {
  m_github.script("/runs/7/jobs", {200, R"({"jobs": [{"id": 702, "run_attempt": 2}]})"});
  EXPECT_EQ(m_client.attempt(k_repository, 7).job_list.jobs.at(0).id, 701);
}

TEST_F(ClientTest, TakesForbiddenAnnotationsAsNone) {
  EXPECT_THAT(m_client.annotations(k_repository, 701), HasSubstr("shutdown signal"));
  m_github.script("/annotations", {403, R"({"message": "Resource not accessible by personal access token"})"});
  EXPECT_EQ(m_client.annotations(k_repository, 701), "");
}

TEST_F(ClientTest, KnowsTheDefaultBranchAndTheAccount) {
  m_github.set_default_branch("trunk");
  EXPECT_EQ(m_client.repository(k_repository).default_branch, "trunk");
  EXPECT_EQ(m_client.account(), "");
  m_github.set_account("triage-bot");
  EXPECT_EQ(m_client.account(), "triage-bot");
}

TEST_F(ClientTest, ReadsCommitsAndFiles) {
  m_github.add_commit({"aaa", "Start", "one"});
  m_github.add_commit({"bbb", "Raise the limit", "two", {{"values.yaml", "+limit: 2"}}});
  m_github.add_file("guides/a b/OWNERS", "approvers: [two]\n");
  const Comparison range = m_client.compare(k_repository, "aaa", "bbb");
  EXPECT_EQ(range.total_commits, 1);
  EXPECT_EQ(range.commits.at(0).author, "two");
  EXPECT_THAT(range.commits.at(0).parents, ElementsAre("aaa"));
  EXPECT_EQ(m_client.commit(k_repository, "bbb").files.at(0).patch, "+limit: 2");
  EXPECT_EQ(m_client.file_contents(k_repository, "guides/a b/OWNERS", "bbb"), "approvers: [two]\n");
  EXPECT_EQ(m_client.file_contents(k_repository, "OWNERS", "bbb"), std::nullopt);
  m_github.clear_requests();
  EXPECT_EQ(m_client.file_contents(k_repository, "../issues", "bbb"), std::nullopt);
  EXPECT_EQ(m_github.count_requests(), 0);
}

TEST_F(ClientTest, KeepsIssuesApartFromPullRequests) {
  m_github.add_issue({.title = "A change", .labels = {"nightly"}, .is_pull_request = true});
  m_github.add_issue({.title = "Unrelated", .author = "someone-else"});
  const Issue made = m_client.create_issue(k_repository, "Broken", "body", {"nightly"});
  m_client.update_issue(k_repository, made.number, {.state = "closed", .state_reason = "completed"});

  const auto issues = m_client.issues(k_repository, "github-actions[bot]");
  ASSERT_EQ(issues.size(), 1);
  EXPECT_EQ(issues[0].body, "body");
  EXPECT_EQ(issues[0].author, "github-actions[bot]");
  EXPECT_EQ(m_client.issue(k_repository, made.number).state_reason, "completed");
}

TEST_F(ClientTest, ShowsWhyARerunIsRefused) {
  m_client.rerun_failed_jobs(k_repository, 7);
  EXPECT_THAT(m_github.reruns(), ElementsAre(7));
  EXPECT_THAT([&] { m_client.rerun_failed_jobs(k_repository, 7); },
              ThrowsMessage<ApiError>(testing::EndsWith("403 (This workflow is already running)")));
}

}  // namespace
}  // namespace rca::github
