#include "verdict/lane_record.hpp"

#include "helpers/nights.hpp"

#include <gtest/gtest.h>

namespace rca::verdict {
namespace {

Streak last_streak(std::string_view story) {
  const auto outcomes = test::nights(story);
  return streak_of(outcomes.back(), group_by_lane(outcomes).front());
}

Clearances last_clearances(const std::vector<Outcome>& outcomes) {
  return clearances_of(outcomes.back(), group_by_lane(outcomes).front(), test::night_start(0));
}

TEST(Streak, CountsRunsThatEndedWithTheCause) {
  const std::map<std::string, int> expected = {{"P A", 1},     {"P A A A", 3},     {"P AA AAA", 2}, {"A AP A", 1},
                                               {"P A B A", 1}, {"P A S C R A", 2}, {"P A U A", 1},  {"P BA A", 2}};
  for (const auto& [story, runs] : expected) {
    EXPECT_EQ(last_streak(story).runs, runs) << story;
    EXPECT_FALSE(last_streak(story).at_least) << story;
  }
}

TEST(Streak, NamesTheFirstFailureAndTheLastPassAcrossOtherCauses) {
  const Streak streak = last_streak("P P B A A");
  EXPECT_EQ(streak.first_failed_run_id, 103);
  EXPECT_EQ(streak.last_passed_run_id, 101);
}

TEST(Streak, ExpiredEvidenceNeitherExtendsNorBreaksIt) {
  const Streak streak = last_streak("P A X X A");
  EXPECT_EQ(streak.runs, 2);
  EXPECT_TRUE(streak.at_least);
}

TEST(Streak, IsALowerBoundAtTheEdgeOfTheHistory) {
  EXPECT_TRUE(last_streak("A A").at_least);
}

TEST(Streak, FollowsABareSymptomToo) {
  const Streak streak = last_streak("P A U U");
  EXPECT_EQ(streak.runs, 2);
  EXPECT_EQ(streak.last_passed_run_id, 100);
}

TEST(Streak, FailuresThatAllLackTheirEvidenceAreNotTheSame) {
  const Streak streak = last_streak("P X X X");
  EXPECT_EQ(streak.runs, 1);
  EXPECT_TRUE(streak.at_least);
}

TEST(Streak, IgnoresNewerRuns) {
  const auto outcomes = test::nights("P A A A P");
  const Streak streak = streak_of(outcomes[2], group_by_lane(outcomes).front());
  EXPECT_EQ(streak.runs, 2);
  EXPECT_EQ(streak.last_passed_run_id, 100);
}

TEST(Clearances, TellRerunsFromNextRunsAndRepeats) {
  const Clearances counts = last_clearances(test::nights("AP A S P AA B P A"));
  EXPECT_EQ(counts.on_rerun, 1);
  EXPECT_EQ(counts.on_next_run, 1);
  EXPECT_EQ(counts.not_cleared, 1);
}

TEST(Clearances, ACommitMattersToAGuidesFaultButNotToAClusters) {
  for (const auto& [story, cleared] : {std::pair{"B P B", 0}, {"A P A", 1}}) {
    auto outcomes = test::nights(story);
    outcomes[1].sha = "newer";
    EXPECT_EQ(last_clearances(outcomes).cleared(), cleared) << story;
    EXPECT_EQ(last_clearances(outcomes).total(), 1) << story;
  }
}

TEST(Clearances, AnImageThatChangedOrIsNotKnownMayHaveFixedIt) {
  auto outcomes = test::nights("B P B");
  outcomes[0].image_digests = {"aaa"};
  EXPECT_EQ(last_clearances(outcomes).cleared(), 0);
  outcomes[1].image_digests = {"aaa", "bbb"};
  EXPECT_EQ(last_clearances(outcomes).cleared(), 1);
}

TEST(LaneRecords, LeaveOutALegThatARerunOnlyCarriedOver) {
  auto outcomes = test::nights("PP");
  outcomes[1].carried_over = true;
  EXPECT_EQ(group_by_lane(outcomes).front().runs.front().last().attempt, 1);
}

TEST(LaneRecords, CountAListedGreenMatrixRunForEachLeg) {
  auto outcomes = test::nights("P A A");
  outcomes[0].depth = outcomes[1].depth = Depth::listed;
  outcomes.push_back(outcomes[2]);
  outcomes[2].lane.name += " (a)";
  outcomes[3].lane.name += " (b)";
  const auto lanes = group_by_lane(outcomes);
  ASSERT_EQ(lanes.size(), 2U);
  const LaneRecord* leg = find_lane(lanes, "acme/serving", "nightly-e2e-demo-gke (b)");
  ASSERT_NE(leg, nullptr);
  ASSERT_EQ(leg->runs.size(), 2U);
  EXPECT_EQ(leg->runs.front().last().status, Status::passed);
  EXPECT_EQ(find_lane(lanes, "acme/serving", "nightly-e2e-demo-gke"), nullptr);
}

}  // namespace
}  // namespace rca::verdict
