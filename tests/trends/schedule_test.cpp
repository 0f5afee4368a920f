#include "trends/schedule.hpp"

#include "helpers/composed_lanes.hpp"

#include <gmock/gmock.h>

#include <random>

namespace rca::trends {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr Time k_a_monday = std::chrono::sys_days{std::chrono::year{2026} / 6 / 1};
constexpr Seconds k_longest_delay = 6h + 45min;

struct Cron {
  std::string name;
  std::vector<int> hours;
  std::string days;  ///< `x` for a day on which it fires, from a Monday on, over and over
};

std::vector<Cron> usual_crons() {
  return {{"daily", {2}, "x"},
          {"daily, before midnight", {22}, "x"},
          {"twice daily", {2, 6}, "x"},
          {"every eight hours", {0, 8, 16}, "x"},
          {"hourly", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23}, "x"},
          {"weekdays", {2}, "xxxxx--"},
          {"weekdays, before midnight", {23}, "xxxxx--"},
          {"twice on weekdays", {2, 14}, "xxxxx--"},
          {"Monday, Wednesday and Friday", {2}, "x-x-x--"},
          {"Tuesday and Thursday", {20}, "-x-x---"},
          {"every second day", {5}, "x-"},
          {"weekly", {22}, "------x"},
          {"fortnightly", {3}, "x-------------"}};
}

std::vector<Time> slots_of(const Cron& cron, int first_day, int end_day) {
  std::vector<Time> slots;
  for (int day = first_day; day < end_day; ++day) {
    for (const int hour : cron.hours) {
      if (cron.days[day % cron.days.size()] == 'x') {
        slots.push_back(k_a_monday + days(day) + std::chrono::hours(hour));
      }
    }
  }
  return slots;
}

verdict::LaneRecord started_late(std::vector<Time> slots, std::mt19937& random) {
  for (Time& slot : slots) {
    // The extremes are what misleads, so they come often.
    const std::array<Seconds, 3> delays = {0s, k_longest_delay, Seconds(random() % k_longest_delay.count())};
    slot += delays.at(random() % delays.size());
  }
  std::ranges::sort(slots);
  verdict::LaneRecord record;
  for (const Time start : slots) {
    record.runs.push_back({{{.event = "schedule", .created = start}}});
  }
  return record;
}

/// The first time in the range at which a run is called overdue, or "".
std::string first_alarm(const verdict::LaneRecord& record, Time from, Time to) {
  // Each silence is at its longest just before the run that ends it.
  for (const verdict::LaneRun& run : record.runs) {
    if (const Time time = run.last().created; time >= from && time < to && !overdue_runs(record, time).empty()) {
      return format_time(time);
    }
  }
  return "";
}

TEST(Schedule, ThatIsKeptIsNeverOverdueFromItsFirstRunOn) {
  std::mt19937 random(1);
  for (const Cron& cron : usual_crons()) {
    const int rounds = cron.hours.size() > 3 ? 2 : 28;
    for (int round = 0; round < rounds; ++round) {
      const verdict::LaneRecord record = started_late(slots_of(cron, round % 7, 45), random);
      EXPECT_EQ(first_alarm(record, k_a_monday, k_a_monday + days(44)), "") << cron.name << ", round " << round;
    }
  }
}

TEST(Schedule, ThatStopsIsNoticedByItsSecondMissedRunOrWithinADay) {
  std::mt19937 random(2);
  for (const Cron& cron : usual_crons()) {
    for (int stop = 30; stop < 58; ++stop) {
      const verdict::LaneRecord record = started_late(slots_of(cron, 0, stop), random);
      const std::vector<Time> missed = slots_of(cron, stop, stop + 60);
      const Seconds slack = k_longest_delay + k_schedule_grace + 1s;
      const bool is_once_a_day = cron.hours.size() == 1 && contains(cron.days, "xx") == (cron.days.size() > 1);
      const Time noticed = is_once_a_day ? missed[0] : std::max(missed[1], missed[0] + days(1));
      EXPECT_FALSE(overdue_runs(record, noticed + slack).empty()) << cron.name << ", day " << stop;
      EXPECT_GE(overdue_runs(record, std::max(missed[2], missed[0] + days(1)) + slack).size(), 2) << cron.name;
    }
  }
}

TEST(Schedule, ThatWasChangedIsLearntFromOneRoundOfTheNewOne) {
  std::mt19937 random(3);
  const Cron daily{"", {2}, "x"};
  const std::vector<std::tuple<Cron, Cron, int>> changes = {
      {daily, {"a later hour", {14}, "x"}, 1},        {{"", {20}, "x"}, {"an earlier hour", {9}, "x"}, 2},
      {{"", {0, 8, 16}, "x"}, {"once", {8}, "x"}, 2}, {daily, {"weekdays", {2}, "xxxxx--"}, 9},
      {daily, {"weekly", {2}, "x------"}, 14},        {{"", {2}, "x------"}, {"daily", {2}, "x"}, 0}};
  for (const auto& [old_cron, new_cron, days_to_learn] : changes) {
    for (int day = 21; day < 35; ++day) {
      std::vector<Time> slots = slots_of(old_cron, 0, day);
      std::ranges::copy(slots_of(new_cron, day, 70), std::back_inserter(slots));
      EXPECT_EQ(first_alarm(started_late(slots, random), k_a_monday + days(day + days_to_learn), Time::max()), "")
          << new_cron.name << " from day " << day;
    }
  }
}

TEST(Schedule, ARunIsOverdueOnceItsGraceIsOver) {
  const verdict::LaneRecord record = test::composed_lane("PPPPPPPPPP-");
  const Time due = record.runs.back().last().created + days(1);
  EXPECT_THAT(overdue_runs(record, due + k_schedule_grace), testing::IsEmpty());
  EXPECT_THAT(overdue_runs(record, due + k_schedule_grace + 1s), testing::ElementsAre(due));
  EXPECT_EQ(overdue_runs(record, due + days(20)).size(), 20);
}

TEST(Schedule, AMonthlyOneIsGivenTheLongestMonth) {
  std::mt19937 random(4);
  std::vector<Time> slots;
  for (int month = 2; month <= 12; ++month) {
    slots.emplace_back(std::chrono::sys_days{std::chrono::year{2026} / month / 1});
  }
  const verdict::LaneRecord record = started_late(slots, random);
  EXPECT_EQ(first_alarm(record, slots.front(), Time::max()), "");
  EXPECT_EQ(overdue_runs(record, slots.back() + days(33)).size(), 1);
}

}  // namespace
}  // namespace rca::trends
