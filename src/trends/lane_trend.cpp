#include "trends/lane_trend.hpp"

#include <algorithm>

namespace rca::trends {
namespace {

bool run_passed(const verdict::LaneRun& run) {
  return run.last().status == Status::passed;
}

LaneState state_of(const LaneTrend& lane, std::int64_t comebacks) {
  if (lane.overdue.size() >= 2) {
    return LaneState::missing;
  }
  if (lane.tally.runs == 0) {
    return LaneState::idle;
  }
  const bool is_red = !run_passed(*lane.last_run);
  if (is_red && lane.streak >= 2) {
    return LaneState::broken;
  }
  if (lane.tally.passed > lane.tally.passed_first_attempt || comebacks >= 2) {
    return LaneState::flaky;
  }
  if (is_red) {
    return LaneState::failing;
  }
  return lane.tally.passed < lane.tally.runs ? LaneState::fixed : LaneState::stable;
}

void count_run(LaneTrend& lane, const verdict::LaneRun& run, Timeframe frame) {
  const Time created = run.last().created;
  if (frame.in_window(created)) {
    lane.tally.add(run);
    lane.shift.window.add(created, !run_passed(run));
  }
  if (frame.in_previous(created)) {
    lane.previous.add(run);
  }
  if (frame.in_baseline(created)) {
    lane.shift.baseline.add(created, !run_passed(run));
  }
}

LaneTrend trend_of_lane(const verdict::LaneRecord& record, Timeframe frame, Time present) {
  LaneTrend lane{.record = &record, .overdue = overdue_runs(record, std::min(frame.to, present))};
  std::int64_t comebacks = 0;  // a failed run and the pass after it, both in the window
  for (const verdict::LaneRun& run : record.runs) {
    const Time created = run.last().created;
    if (created >= frame.to || !run.is_decided()) {
      lane.undecided += frame.in_window(created) ? 1 : 0;
      continue;
    }
    count_run(lane, run, frame);
    if (lane.last_run == nullptr || run_passed(*lane.last_run) != run_passed(run)) {
      if (lane.last_run != nullptr && run_passed(run) && frame.in_window(created)) {
        lane.recoveries.push_back(created - lane.streak_from);
        comebacks += frame.in_window(lane.last_run->last().created) ? 1 : 0;
      }
      lane.streak = 0;
      lane.streak_from = created;
    }
    ++lane.streak;
    lane.last_run = &run;
  }
  lane.state = state_of(lane, comebacks);
  return lane;
}

Time first_run_of(const LaneTrend& lane) {
  return lane.record->runs.front().last().created;
}

/// A lane is its workflow's file, so a renamed one shows as one that stops while a twin starts.
void link_renamed_lanes(std::vector<LaneTrend>& lanes) {
  std::map<std::array<std::string_view, 3>, std::vector<LaneTrend*>> twins;
  for (LaneTrend& lane : lanes) {
    if (!lane.record->lane.guide.empty()) {
      twins[{lane.record->repository, lane.record->lane.guide, lane.record->lane.platform}].push_back(&lane);
    }
  }
  for (const auto& [key, group] : twins) {
    for (LaneTrend* stopped : group) {
      if (stopped->state != LaneState::missing) {
        continue;
      }
      const auto took_over = [&](const LaneTrend* other) {
        return first_run_of(*other) > stopped->record->runs.back().last().created &&
               first_run_of(*other) <= stopped->overdue[1] + k_schedule_grace;
      };
      if (std::ranges::count_if(group, took_over) == 1) {
        stopped->renamed_to = (*std::ranges::find_if(group, took_over))->record->lane.name;
      }
    }
  }
}

}  // namespace

void RunTally::add(const verdict::LaneRun& run) {
  runs += run.is_decided() ? 1 : 0;
  passed += run_passed(run) ? 1 : 0;
  passed_first_attempt += passed_at_first_attempt(run) ? 1 : 0;
}

void RunTally::merge(const RunTally& other) {
  runs += other.runs;
  passed += other.passed;
  passed_first_attempt += other.passed_first_attempt;
}

bool passed_at_first_attempt(const verdict::LaneRun& run) {
  int expected = 1;
  for (const Outcome& attempt : run.attempts) {
    if (attempt.attempt != expected++ || attempt.status == Status::failed) {
      return false;
    }
    if (attempt.status == Status::passed) {
      return attempt.step_retries == 0 && run_passed(run);
    }
  }
  return false;
}

std::vector<LaneTrend> lane_trends(const std::vector<verdict::LaneRecord>& records, Timeframe frame, Time present) {
  std::vector<LaneTrend> lanes;
  std::map<std::string_view, bool> has_past;
  for (const verdict::LaneRecord& record : records) {
    if (!record.runs.empty() && record.runs.front().last().created < frame.to) {
      lanes.push_back(trend_of_lane(record, frame, present));
      has_past[record.repository] |= first_run_of(lanes.back()) < frame.from;
    }
  }
  for (LaneTrend& lane : lanes) {
    lane.is_new = has_past[lane.record->repository] && first_run_of(lane) >= frame.from;
  }
  link_renamed_lanes(lanes);
  return lanes;
}

std::optional<Seconds> median_of(std::vector<Seconds> durations) {
  if (durations.empty()) {
    return std::nullopt;
  }
  const auto middle = durations.begin() + (std::ssize(durations) / 2);
  std::ranges::nth_element(durations, middle);
  return *middle;
}

}  // namespace rca::trends
