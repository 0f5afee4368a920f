#include "helpers/composed_lanes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace rca::trends {
namespace {

using test::composed_lane;
using test::green_month;
using test::week_of;

std::vector<verdict::LaneRecord> many_lanes(int count, const std::function<std::string(int)>& nights_of) {
  std::vector<verdict::LaneRecord> lanes;
  lanes.reserve(count);
  for (int i = 0; i < count; ++i) {
    lanes.push_back(composed_lane(nights_of(i), "guide" + std::to_string(i / 5), "cloud" + std::to_string(i % 5)));
  }
  return lanes;
}

/// Uses the engine's own output, which unlike a distribution's is the same in every standard library.
std::string nights_failing_at(unsigned percent, std::size_t count, std::mt19937& random) {
  std::string nights;
  while (nights.size() < count) {
    nights += random() % 100 < percent ? 'G' : 'P';
  }
  return nights;
}

bool any_shifted(const auto& subjects) {
  return std::ranges::any_of(subjects, [](const auto& one) { return one.shift.direction != Direction::steady; });
}

TEST(Shift, AtMostOneReportInTwentyFlagsAnythingWhileRatesAreConstant) {
  constexpr int k_reports = 200;
  std::mt19937 random(1);
  int alarms = 0;
  for (int report = 0; report < k_reports; ++report) {
    const Trend trend = week_of(many_lanes(65, [&](int lane) { return nights_failing_at(2 + lane, 35, random); }));
    const bool flags = trend.total.shift.direction != Direction::steady || any_shifted(trend.lanes) ||
                       any_shifted(trend.platforms) || any_shifted(trend.guides) || any_shifted(trend.causes.explained);
    alarms += flags ? 1 : 0;
  }
  RecordProperty("alarms", alarms);
  EXPECT_LE(alarms, k_reports / 20);
}

TEST(Shift, ALaneThatBreaksOrIsRepairedStandsOutAmongFlakyOnes) {
  std::mt19937 random(2);
  auto lanes = many_lanes(65, [&](int /*lane*/) { return nights_failing_at(15, 35, random); });
  lanes[0] = composed_lane(green_month() + "PPFFFFF", "broke");
  lanes[1] = composed_lane(std::string(28, 'F') + "PPPPPPP", "repaired");
  const Trend trend = week_of(std::move(lanes));
  EXPECT_EQ(trend.lanes[0].shift.direction, Direction::worse);
  EXPECT_EQ(trend.lanes[1].shift.direction, Direction::better);
}

TEST(Shift, PoolingSeesWhatNoSingleLaneShows) {
  const Trend trend = week_of(many_lanes(65, [](int lane) {
    std::string week = "PPPPPPP";
    week[lane % 7] = lane % 5 == 3 ? 'G' : 'P';
    return green_month() + week;
  }));
  EXPECT_FALSE(any_shifted(trend.lanes));
  EXPECT_EQ(trend.platforms[0].name, "cloud3");
  EXPECT_EQ(trend.platforms[0].shift.direction, Direction::worse);
  EXPECT_EQ(trend.causes.explained[0].shift.direction, Direction::worse);
}

TEST(Shift, OneNightsOutageIsNoTrend) {
  const Trend trend = week_of(many_lanes(65, [](int /*lane*/) { return green_month() + "PPPGPPP"; }));
  EXPECT_LT(trend.total.shift.p_value.value_or(1), 1e-9);
  EXPECT_EQ(trend.total.shift.direction, Direction::steady);
  EXPECT_FALSE(any_shifted(trend.platforms));
}

TEST(Shift, TwoFailuresAreTooFewToTest) {
  EXPECT_FALSE(week_of({composed_lane(green_month() + "PPPPPFF")}).lanes[0].shift.p_value);
}

TEST(Shift, ANewRedLaneDoesNotMakeItsPlatformWorse) {
  const Trend trend = week_of({composed_lane(green_month() + "PPPPPPP"), composed_lane("FFFFFFF", "new")});
  EXPECT_EQ(trend.platforms[0].tally.passes(), (Share{7, 14}));
  EXPECT_FALSE(any_shifted(trend.platforms));
  EXPECT_FALSE(any_shifted(trend.causes.explained));
}

TEST(Shift, ACauseIsNotWorseBecauseOlderLogsAreGone) {
  const Trend trend = week_of({composed_lane(std::string(28, 'X') + "FFFFFFF")});
  EXPECT_EQ(trend.causes.explained[0].shift.direction, Direction::steady);
}

}  // namespace
}  // namespace rca::trends
