#include "sync/look_back_plan.hpp"

#include "helpers/nights.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace rca::sync {
namespace {

RunFilter from_night(int night) {
  return created_in({test::night_start(night), Time::max()});
}

/// What the run list shows of the story: each run's last attempt.
std::vector<Outcome> as_listed(std::string_view story) {
  auto outcomes = last_attempts(test::nights(story), from_night(0));
  std::ranges::reverse(outcomes);
  for (Outcome& outcome : outcomes) {
    outcome.depth = Depth::listed;
  }
  return outcomes;
}

/// "RUN/ATTEMPT" for each, with a + where a pass's logs are wanted.
std::string spelt(const std::vector<PlannedRead>& reads) {
  Strings words;
  for (const PlannedRead& planned : reads) {
    words.push_back(
        fmt::format("{}/{}{}", planned.run_id, planned.attempt, planned.scope == LogScope::logs ? "+" : ""));
  }
  return join(words, " ");
}

TEST(LookBackPlan, ReportedFailuresComeFirstAndEarlierAttemptsLast) {
  EXPECT_EQ(spelt(plan_runs(as_listed("A A AP P"), from_night(1))), "101/1 103/1 102/2 102/1");
}

TEST(LookBackPlan, OlderGreenRunsAreTrustedButNotWhatTheyHide) {
  EXPECT_EQ(spelt(plan_failures(as_listed("A P S C AAP"))), "104/2 104/1 103/1 100/1");
}

TEST(LookBackPlan, AFailingLaneNeedsItsFailuresAndLastPassesNewestFirst) {
  auto stored = as_listed("P A P P P A");
  stored.back().depth = Depth::logs;
  EXPECT_EQ(spelt(plan_context(stored, {stored.back()})), "104/1+ 103/1+ 102/1+ 101/1");
}

TEST(LookBackPlan, APassingLaneNeedsOnlyTheFailureThatItRecoveredFrom) {
  const auto stored = as_listed("A A P P");
  EXPECT_EQ(spelt(plan_context(stored, {stored[2]})), "101/1");
  EXPECT_EQ(spelt(plan_context(stored, {stored[3]})), "");
}

TEST(LookBackPlan, WhatWasReadInFullIsNotWantedAgain) {
  auto stored = test::nights("A AP R A");
  stored.back().incomplete = true;
  EXPECT_EQ(spelt(plan_runs(stored, from_night(0))), "103/1 102/1");
}

}  // namespace
}  // namespace rca::sync
