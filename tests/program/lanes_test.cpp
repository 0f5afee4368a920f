#include "program/with_writes.hpp"

namespace rca::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* k_lane = "nightly-e2e-chat-gke";

class LaneRuns : public WithWrites {
 protected:
  /// A run whose log shows these inputs. A dispatch comes five hours after the schedule.
  static ServedAttempt with_inputs(std::int64_t run_id, char letter, int night, const std::string& event,
                                   const std::string& inputs) {
    ServedAttempt attempt = story_attempt(run_id, k_lane, letter, night);
    attempt.run.event = event;
    if (event != "schedule") {
      *attempt.run.created += std::chrono::hours{5};
    }
    std::string& log = *attempt.jobs.front().log;
    const std::string stamp(before(log, " "));
    std::string group = stamp + " ##[group] Inputs\n";
    for (const std::string_view input : split(inputs, ',')) {
      group += fmt::format("{}   {}\n", stamp, trim(input));
    }
    log = group + stamp + " ##[endgroup]\n" + log;
    return attempt;
  }

  /// One job for each name and letter.
  static ServedAttempt with_jobs(int night, const std::vector<std::pair<std::string, char>>& jobs) {
    const bool fails = std::ranges::any_of(jobs, [](const auto& job) { return !contains("PS", {&job.second, 1}); });
    ServedAttempt run = story_attempt(100 + night, "nightly", fails ? 'U' : 'P', night);
    run.jobs.clear();
    run.artifacts.clear();
    for (const auto& [name, letter] : jobs) {
      const std::int64_t id = (1000 * (night + 1)) + std::ssize(run.jobs);
      run.jobs.push_back(story_attempt(id, "nightly", letter, night).jobs.front());
      run.jobs.back().job.name = name;
    }
    return run;
  }
};

TEST_F(LaneRuns, ADispatchWithTheSchedulesInputsCounts) {
  m_github.add(with_inputs(100, 'F', 0, "schedule", "timeout: 30, tag: run-100"));
  m_github.add(with_inputs(555, 'P', 0, "workflow_dispatch", "dry_run: false, timeout: 30, tag: run-555"));
  end_night(0);
  EXPECT_TRUE(result_of_run(555)["variant"].is_null());
  EXPECT_EQ(json_of({"night"})["recovered"].size(), 1U);
}

TEST_F(LaneRuns, NoVariantMendsALaneOrClosesItsIssue) {
  m_github.add(with_inputs(100, 'F', 0, "schedule", "matrix_type: nightly"));
  end_night(0);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("open_issue done")));
  m_github.add(with_inputs(501, 'P', 1, "workflow_dispatch", "matrix_type: release-0.9"));
  m_github.add(with_inputs(502, 'P', 1, "workflow_dispatch", "matrix_type: nightly, dry_run: true"));
  m_github.add(with_inputs(503, 'P', 1, "workflow_dispatch", "matrix_type: nightly, image: mine"));
  m_github.add(with_inputs(504, 'G', 1, "workflow_dispatch", "matrix_type: release-0.9"));
  end_night(1);
  EXPECT_THAT(writes_of({"night", "--file-issues", "--rerun", "--fail-on", "any"}),
              testing::Each(HasSubstr(" skipped: ")));
  const Json night = json_of({"night"});
  Strings variants;
  for (const Json& result : night["results"]) {
    variants.push_back(json_string(result, "variant") + " " + json_string(result, "status"));
  }
  EXPECT_THAT(variants, ElementsAre("dry-run skipped", "manual passed", "release-0.9 failed", "release-0.9 passed"));
  EXPECT_THAT(night["incidents"], testing::IsEmpty());
  EXPECT_THAT(night["recovered"], testing::IsEmpty());
  EXPECT_EQ(json_of({"trend"})["lanes"][0]["runs"], 1);
  EXPECT_THAT(writes_of({"--run-id", "503", "--file-issues"}), testing::IsEmpty());
  EXPECT_EQ(m_github.issues().at(0).state, "open");
}

TEST_F(LaneRuns, ADispatchIsComparedWithAGreenScheduleToo) {
  m_github.add(with_inputs(100, 'P', 0, "schedule", "timeout: 30"));
  m_github.add(with_inputs(501, 'F', 2, "workflow_dispatch", "timeout: 30"));
  m_github.add(with_inputs(502, 'G', 2, "workflow_dispatch", "timeout: 5"));
  end_night(2);
  const Json night = json_of({"night"});
  ASSERT_EQ(night["incidents"].size(), 1U);
  EXPECT_EQ(night["incidents"][0]["run_ids"], Json({501}));
}

TEST_F(LaneRuns, WithoutAScheduleDispatchesCount) {
  m_github.add(with_inputs(501, 'F', 0, "workflow_dispatch", "timeout: 30"));
  m_github.add(with_inputs(502, 'F', 1, "workflow_dispatch", "timeout: 60"));
  end_night(1);
  EXPECT_EQ(result_of_run(502)["history"]["streak"], 2);
}

TEST_F(LaneRuns, EachJobHasItsOwnCauseAndPassRate) {
  for (int night = 0; night < 4; ++night) {
    m_github.add(with_jobs(night, {{"build", 'P'}, {"test-a", night % 2 == 1 ? 'T' : 'P'}, {"test-b", 'U'}}));
  }
  end_night(3);
  const Json results = json_of({"--run-id", "103"})["results"];
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0]["job"], "test-a");
  EXPECT_EQ(results[0]["category"], "ci.runner");
  EXPECT_EQ(results[1]["category"], "unknown");
  EXPECT_EQ(results[1]["history"]["streak"], 4);
  const Json trend = json_of({"trend"});
  Strings rates;
  for (const Json& lane : trend["lanes"]) {
    rates.push_back(
        fmt::format("{} {}/{}", json_string(lane, "lane"), json_integer(lane, "passed"), json_integer(lane, "runs")));
  }
  EXPECT_THAT(rates, testing::UnorderedElementsAre("nightly / test-a 2/4", "nightly / test-b 0/4"));
}

TEST_F(LaneRuns, ALegThatIsDispatchedAloneCountsForItsLane) {
  m_github.add(with_jobs(0, {{"e2e (a)", 'U'}, {"e2e (b)", 'P'}}));
  ServedAttempt alone = with_jobs(1, {{"e2e (a)", 'P'}});
  alone.run.event = "workflow_dispatch";
  m_github.add(alone);
  end_night(1);
  EXPECT_EQ(json_of({"night"})["recovered"][0]["lane"], "nightly (a)");
  EXPECT_EQ(result_of_run(101)["lane"], "nightly (a)");
}

TEST_F(LaneRuns, AGateThatTimesOutEverywhereIsOneIncident) {
  for (const int lane : {1, 2, 3}) {
    ServedAttempt run =
        make_attempt(lane, fmt::format("nightly-e2e-g{}-gke", lane), night_start(0) + Seconds{60}, "cancelled");
    run.jobs.front().job.name = "nightly / Ensure Nightly Build Image";
    run.jobs.front().annotations = {{"The job has exceeded the maximum execution time of 30m0s"}};
    run.jobs.push_back(
        {{.id = lane + 50, .name = "nightly / Benchmark", .status = "completed", .conclusion = "skipped"}});
    m_github.add(run);
  }
  end_night(0);
  const Json night = json_of({"night"});
  ASSERT_EQ(night["incidents"].size(), 1U);
  EXPECT_EQ(night["incidents"][0]["lanes"].size(), 3U);
  EXPECT_EQ(night["results"][0]["blocked_jobs"], Json({"nightly / Benchmark"}));
  EXPECT_EQ(m_program.run({"night", "--fail-on", "any"}).exit_code, 1);
}

TEST_F(LaneRuns, TheIssueOfAFailedBuildClosesOnceTheTestsStartAgain) {
  for (int night = 0; night < 3; ++night) {
    m_github.add(with_jobs(night, {{"build", 'T'}, {"e2e", 'S'}}));
  }
  end_night(2);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("open_issue done")));
  m_github.add(with_jobs(3, {{"build", 'P'}, {"e2e (a)", 'P'}, {"e2e (b)", 'P'}}));
  end_night(3);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("close_issue done")));
}

TEST_F(LaneRuns, AnIssueFollowsABumpedMatrixValue) {
  for (int night = 0; night < 3; ++night) {
    m_github.add(with_jobs(night, {{"e2e (1.30.1)", 'T'}, {"e2e (gke)", 'P'}}));
  }
  end_night(2);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("open_issue done")));
  m_github.add(with_jobs(3, {{"e2e (1.30.2)", 'P'}, {"e2e (gke)", 'P'}}));
  end_night(3);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre("close_issue done: Each of its lanes has passed."));
  EXPECT_EQ(json_of({"night"})["recovered"][0]["failed_runs"], 3);
}

TEST_F(LaneRuns, ARenamedRepositoryKeepsItsPastAndClosesItsIssue) {
  play(k_lane, 100, 0, 'F');
  writes_of({"night", "--file-issues"});
  m_github.add_issue(m_github.issues().at(0), "llm-d/core");
  for (const int night : {0, 1}) {
    ServedAttempt run = story_attempt(100 + night, k_lane, night == 0 ? 'F' : 'P', night);
    run.run.repository = run.run.head_repository = "llm-d/core";
    m_github.add(run);
  }
  end_night(1);
  EXPECT_THAT(writes_of({"night", "--file-issues", "--repo", "llm-d/core"}),
              ElementsAre(StartsWith("close_issue done")));
  m_program.set("GH_REPO", "");
  const Json lanes = json_of({"trend", "--offline"})["lanes"];
  ASSERT_EQ(lanes.size(), 1U);
  EXPECT_EQ(lanes[0]["runs"], 2);
}

TEST_F(LaneRuns, ARetiredLaneHoldsNoIssueOpen) {
  serve_story(m_github, k_lane, 100, "P P P P P F");
  end_night(5);
  writes_of({"night", "--file-issues"});
  end_night(8);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(HasSubstr("It waits for a pass")));
  end_night(13);
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("close_issue done")));
  EXPECT_THAT(m_github.issues().at(0).body, HasSubstr("stopped running without a pass"));
  play(k_lane, 100, 14, 'F');
  EXPECT_THAT(writes_of({"night", "--file-issues"}), ElementsAre(StartsWith("reopen_issue done")));
}

TEST_F(LaneRuns, ARedScheduledWorkflowThatIsNoLaneIsNamed) {
  serve_story(m_github, "conformance", 100, "P U");
  serve_story(m_github, "stale-bot", 200, "U P");
  serve_story(m_github, "nightly-build-image", 300, "U U");
  end_night(1);
  for (int repeat = 0; repeat < 2; ++repeat) {
    const Json others = json_of({"night"})["other_failures"];
    ASSERT_EQ(others.size(), 1U);
    EXPECT_EQ(others[0]["run_id"], 101);
  }
  EXPECT_THAT(m_program.run({"night"}).output, HasSubstr("conformance"));
}

}  // namespace
}  // namespace rca::test
