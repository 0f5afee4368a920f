#include "read/actions/legs.hpp"

#include "scene/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace rca::read {
namespace {

using testing::ElementsAre;
using NamedJobs = std::vector<std::pair<std::string, std::string>>;

/// An empty conclusion stands for what is still going.
std::vector<Leg> legs_with(const std::string& conclusion, const NamedJobs& named) {
  const auto status = [](const std::string& ending) { return ending.empty() ? "in_progress" : "completed"; };
  std::vector<Job> jobs;
  for (const auto& [name, ending] : named) {
    jobs.push_back({.name = name, .status = status(ending), .conclusion = ending});
  }
  return legs_of({.id = 1, .path = "ci.yaml", .status = status(conclusion), .conclusion = conclusion}, jobs,
                 test::default_context().config.conventions);
}

/// "LANE: STATUS" of each reported leg.
Strings reported_legs(const std::string& conclusion, const NamedJobs& named) {
  Strings legs;
  for (const Leg& leg : legs_with(conclusion, named)) {
    if (is_reported(leg.kind, leg.status)) {
      legs.push_back(fmt::format("{}: {}", leg.lane.name, name_of(leg.status)));
    }
  }
  return legs;
}

TEST(Legs, OneTestHasItsWorkflowsNameWhateverStandsAroundIt) {
  EXPECT_THAT(reported_legs("success", {{"lint", "success"}, {"e2e (gke)", "success"}, {"Cleanup", "success"}}),
              ElementsAre("ci: passed"));
  EXPECT_THAT(reported_legs("success", {{"prepare", "success"}, {"gke", "success"}}), ElementsAre("ci: passed"));
  EXPECT_THAT(reported_legs("failure", {{"build-test-image", "success"}, {"e2e", "failure"}}),
              ElementsAre("ci: failed"));
}

TEST(Legs, EachOfSeveralTestsIsNamedByWhatTellsItApart) {
  EXPECT_THAT(reported_legs("failure", {{"a / test (agg)", "failure"},
                                        {"b / test (agg)", "success"},
                                        {"b / test (split)", "success"},
                                        {"unit tests", "failure"},
                                        {"unit tests", "success"}}),
              ElementsAre("ci / a / test (agg): failed", "ci / b / test (agg): passed", "ci (split): passed",
                          "ci / unit tests: failed", "ci / unit tests #2: passed"));
}

TEST(Legs, APassHasToBeShown) {
  EXPECT_THAT(reported_legs("success", {{"prepare", "success"}, {"e2e", "skipped"}}), ElementsAre("ci: skipped"));
  EXPECT_THAT(reported_legs("cancelled", {{"prepare", "success"}, {"e2e", "skipped"}}), ElementsAre("ci: cancelled"));
  EXPECT_THAT(reported_legs("cancelled", {{"prepare", "success"}}), ElementsAre("ci: cancelled"));
  EXPECT_THAT(reported_legs("", {{"prepare", "success"}}), ElementsAre("ci: running"));
  EXPECT_THAT(reported_legs("success", {{"build", "success"}}), ElementsAre("ci: passed"));
}

TEST(Legs, ARedRunAlwaysYieldsAFailure) {
  EXPECT_THAT(reported_legs("failure", {{"prepare", "success"}}), ElementsAre("ci: failed"));
  EXPECT_THAT(reported_legs("failure", {{"e2e", "success"}}), ElementsAre("ci: failed"));
  EXPECT_THAT(reported_legs("failure", {{"notify", "failure"}}), ElementsAre("ci: failed"));
  EXPECT_THAT(reported_legs("timed_out", {{"e2e", "cancelled"}}), ElementsAre("ci: failed"));
  EXPECT_THAT(reported_legs("failure", {{"e2e", "success"}, {"cleanup", "failure"}}),
              ElementsAre("ci: passed", "ci / cleanup: failed"));
  EXPECT_THAT(reported_legs("failure", {{"e2e-a", "success"}, {"e2e-notify-service", "failure"}}),
              ElementsAre("ci / e2e-a: passed", "ci / e2e-notify-service: failed"));
}

TEST(Legs, AFailedHelperFailsNoLaneButIsNamed) {
  const auto legs =
      legs_with("failure", {{"nightly / Benchmark", "success"}, {"update-badge / update-badge", "failure"}});
  ASSERT_EQ(legs.size(), 1U);
  EXPECT_EQ(legs[0].status, Status::passed);
  EXPECT_THAT(legs[0].failed_helpers, ElementsAre("update-badge / update-badge"));
}

TEST(Legs, TestsThatAFailureKeptFromStartingBelongToIt) {
  const NamedJobs jobs = {{"a / Build", "failure"}, {"b / Build", "failure"}, {"c / Build", "success"},
                          {"a / Test", "skipped"},  {"b / Test", "skipped"},  {"c / Test", "success"}};
  EXPECT_THAT(reported_legs("failure", jobs),
              ElementsAre("ci / c / Test: passed", "ci / a / Build: failed", "ci / b / Build: failed"));
  EXPECT_THAT(legs_with("failure", jobs).at(4).blocked_jobs, ElementsAre("b / Test"));

  const auto gated = legs_with("cancelled", {{"Ensure Nightly Build Image", "cancelled"}, {"Benchmark", "skipped"}});
  ASSERT_EQ(gated.size(), 1U);
  EXPECT_EQ(gated[0].job->name, "Ensure Nightly Build Image");
  EXPECT_THAT(gated[0].blocked_jobs, ElementsAre("Benchmark"));
}

}  // namespace
}  // namespace rca::read
