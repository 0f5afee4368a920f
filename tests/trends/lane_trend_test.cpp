#include "helpers/composed_lanes.hpp"

#include <gmock/gmock.h>

namespace rca::trends {
namespace {

using namespace std::chrono_literals;
using test::composed_lane;
using test::k_week;
using test::k_week_end;
using test::week_of;

std::string_view state_after(std::string_view nights) {
  return name_of(week_of({composed_lane(nights)}).lanes.at(0).state);
}

TEST(LaneState, IsTheFirstThatFits) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"PPPPPPP", "stable"},  {"FFFPPPPPPP", "stable"}, {"PPPPPCP", "stable"},    {"PPPPPP-", "stable"},
      {"PFFFPPP", "fixed"},   {"FPPPPFP", "flaky"},     {"FPPPPPFP", "fixed"},    {"PPPPPPF", "failing"},
      {"PPFPPPF", "failing"}, {"PPrPPPP", "flaky"},     {"PPrPPPF", "flaky"},     {"PPsPPPP", "flaky"},
      {"PPrPPFF", "broken"},  {"PPPPFCG", "broken"},    {"FSSSSSSF", "broken"},   {"FFSSCSSCW", "idle"},
      {"PPPPP--", "missing"}, {"PPFFF--", "missing"},   {"PP-------", "missing"}, {"P", "stable"},
      {"P------", "stable"}};
  for (const auto& [nights, state] : cases) {
    EXPECT_EQ(state_after(nights), state) << nights;
  }
}

TEST(LaneTrend, CountsEachRunOnceAndOnlyThoseThatPassedOrFailed) {
  const Trend trend = week_of({composed_lane("PPPPPFFPrsFCSW")});
  const LaneTrend& lane = trend.lanes[0];
  EXPECT_EQ(lane.tally.passes(), (Share{3, 4}));
  EXPECT_EQ(lane.tally.passed_first_attempt, 1);
  EXPECT_EQ(lane.undecided, 3);
  EXPECT_EQ(lane.previous.passes(), (Share{5, 7}));
}

TEST(LaneTrend, APassWhoseEarlierAttemptWasNotReadIsNoFirstPass) {
  verdict::LaneRecord record = composed_lane("r");
  record.runs[0].attempts.erase(record.runs[0].attempts.begin());
  EXPECT_FALSE(passed_at_first_attempt(record.runs[0]));
}

TEST(LaneTrend, StreakAndRecoveryReachBeforeTheWindow) {
  const Trend trend = week_of({composed_lane("PFFFFPPPFFF")});
  EXPECT_EQ(trend.lanes[0].streak, 3);
  EXPECT_THAT(trend.lanes[0].recoveries, testing::ElementsAre(96h));
}

TEST(LaneTrend, IgnoresRunsAfterTheWindow) {
  const Trend trend = build_trend({composed_lane("PPPPPPPFF"), composed_lane("FF", "later")}, {},
                                  {k_week.from - 48h, k_week.to - 48h}, k_week_end);
  ASSERT_EQ(trend.lanes.size(), 1);
  EXPECT_EQ(trend.lanes[0].state, LaneState::stable);
}

TEST(OverdueRuns, NothingIsOverdueInTheFuture) {
  const Trend trend = build_trend({composed_lane("PPPPPPP")}, {}, {k_week.from, k_week.to + 120h}, k_week_end);
  EXPECT_EQ(trend.lanes[0].state, LaneState::stable);
}

TEST(OverdueRuns, FollowTheLanesOwnSchedule) {
  EXPECT_EQ(state_after("P------P------P------P------"), "stable");
  EXPECT_EQ(state_after("P------P--------------"), "missing");
  EXPECT_EQ(state_after("PPPPP--PPPPP--PPPPP--"), "stable");
  EXPECT_EQ(state_after("PPPPP--PPPPP--PPP----"), "missing");
}

TEST(OverdueRuns, ALaneThatIsOnlyDispatchedIsNeverMissing) {
  verdict::LaneRecord record = composed_lane("PPPP---");
  for (verdict::LaneRun& run : record.runs) {
    run.attempts[0].event = "workflow_dispatch";
  }
  EXPECT_TRUE(overdue_runs(record, k_week_end).empty());
}

TEST(LaneTrend, ARenamedLanePointsToItsSuccessorAndAsksForNoAction) {
  verdict::LaneRecord successor = composed_lane("PPP");
  successor.lane.name += "-vllm";
  const Trend trend = week_of({composed_lane("PPPPPPPPP---"), successor, composed_lane("PPP", "embed")});
  EXPECT_EQ(trend.lanes[0].renamed_to, "nightly-e2e-chat-gke-vllm");
  EXPECT_FALSE(trend.lanes[0].is_new);
  EXPECT_TRUE(trend.lanes[1].is_new);
  EXPECT_TRUE(trend.lanes[2].is_new);
  EXPECT_TRUE(trend.actions.empty());
}

TEST(LaneTrend, NoLaneIsNewWhereTheHistoryIs) {
  EXPECT_FALSE(week_of({composed_lane("PPP")}).lanes[0].is_new);
}

}  // namespace
}  // namespace rca::trends
