#include "trends/schedule.hpp"

#include <algorithm>

// Delays blur a schedule too much to recover its hours. But nearly every schedule repeats by the week, so the runs to
// come are taken to be the last week's over again.
namespace rca::trends {
namespace {

using std::chrono::days;

constexpr days k_one_day{1};
constexpr days k_one_week{7};
constexpr days k_shortest_month{28};
constexpr days k_longest_month{31};
constexpr std::size_t k_recent_pauses = 9;
constexpr std::size_t k_most_overdue = 1000;

std::vector<Time> scheduled_starts(const verdict::LaneRecord& record, Time end) {
  std::vector<Time> starts;
  for (const verdict::LaneRun& run : record.runs) {
    if (run.last().event == "schedule" && run.last().created < end) {
      starts.push_back(run.last().created);
    }
  }
  return starts;
}

/// Between each start and the next, in whole days and shortest first.
std::vector<days> recent_pauses(const std::vector<Time>& starts) {
  std::vector<days> pauses;
  for (std::size_t i = starts.size() - 1; i > 0 && pauses.size() < k_recent_pauses; --i) {
    pauses.push_back(std::chrono::round<days>(starts[i] - starts[i - 1]));
  }
  std::ranges::sort(pauses);
  return pauses;
}

/// The starts of the last period, repeated period after period up to `end`. Those of its first hours are left out,
/// since the last run may be one of them over again, only less late.
std::vector<Time> repeat_last(days period, const std::vector<Time>& starts, Time end) {
  const std::vector<Time> pattern(std::ranges::upper_bound(starts, starts.back() - period + k_schedule_grace),
                                  starts.end());
  std::vector<Time> repeats;
  for (days shift = period; pattern.front() + shift <= end && repeats.size() < k_most_overdue; shift += period) {
    for (const Time start : pattern) {
      repeats.push_back(start + shift);
    }
  }
  return repeats;
}

bool is_on_weekend(Time time) {
  const std::chrono::weekday day(std::chrono::floor<days>(time));
  return day == std::chrono::Saturday || day == std::chrono::Sunday;
}

/// A lane that is under a week old and has run each day goes on so, but may yet prove to rest at weekends.
std::vector<Time> due_in_first_week(const std::vector<Time>& starts, Time end) {
  std::vector<Time> due = repeat_last(k_one_day, starts, end);
  const auto surely_weekends = [](Time time) { return is_on_weekend(time) && is_on_weekend(time - k_schedule_grace); };
  const bool ran_six_days =
      starts.size() >= 6 && starts.back() - starts.front() >= days(starts.size() - 1) - k_schedule_grace;
  if (!ran_six_days && std::ranges::none_of(starts, surely_weekends)) {
    std::erase_if(due, [](Time time) { return is_on_weekend(time) || is_on_weekend(time - k_schedule_grace); });
  }
  return due;
}

/// Nothing is due sooner than the lane's usual pause says either. That follows a changed hour within a day, and suits
/// a schedule such as every second day, which does not repeat by the week.
std::vector<Time> due_as_last_week(const std::vector<Time>& starts, days usual_pause, Time end) {
  const Time soonest = repeat_last(usual_pause, starts, starts.back() + usual_pause).front();
  std::vector<Time> due = repeat_last(k_one_week, starts, end);
  for (Time& time : due) {
    time = std::max(time, soonest);
  }
  due.erase(std::ranges::unique(due).begin(), due.end());
  return due;
}

std::vector<Time> due_times(const std::vector<Time>& starts, Time end) {
  const std::vector<days> pauses = recent_pauses(starts);
  // Neither a weekend nor one odd run sets it.
  const days usual_pause = std::max(pauses[pauses.size() / 3], k_one_day);
  if (usual_pause > k_one_week) {
    const bool is_monthly = pauses.back() >= k_shortest_month && pauses.back() < k_longest_month;
    return repeat_last(is_monthly ? k_longest_month : pauses.back(), {starts.back()}, end);
  }
  if (pauses.back() <= k_one_day && starts.back() - starts.front() < k_one_week - k_schedule_grace) {
    return due_in_first_week(starts, end);
  }
  return due_as_last_week(starts, usual_pause, end);
}

}  // namespace

std::vector<Time> overdue_runs(const verdict::LaneRecord& record, Time end) {
  const std::vector<Time> starts = scheduled_starts(record, end);
  if (starts.empty() || starts.back() - starts.front() < k_one_day - k_schedule_grace) {
    return {};
  }
  std::vector<Time> due = due_times(starts, end);
  std::erase_if(due, [&](Time time) { return time + k_schedule_grace >= end; });
  due.resize(std::min(due.size(), k_most_overdue));
  return due;
}

}  // namespace rca::trends
