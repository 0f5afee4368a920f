#include "trends/cause_trend.hpp"

#include <algorithm>

namespace rca::trends {
namespace {

/// A cause while its failures are being gathered, lane by lane.
struct Gathered {
  CauseTrend cause;
  std::vector<const LaneTrend*> lanes;
};

std::string platform_to_blame(const Outcome& failure) {
  return failure.at_fault == "cluster" && !failure.is_bare_symptom ? failure.lane.platform : "";
}

void gather(Gathered& gathered, const Outcome& failure, const LaneTrend& lane, Timeframe frame) {
  CauseTrend& cause = gathered.cause;
  cause.first_seen = cause.example == nullptr ? failure.created : std::min(cause.first_seen, failure.created);
  if (cause.example == nullptr || failure.created >= cause.example->created) {
    cause.example = &failure;
  }
  if (gathered.lanes.empty() || gathered.lanes.back() != &lane) {
    gathered.lanes.push_back(&lane);
  }
  if (frame.in_window(failure.created)) {
    cause.cost.add(failure);
    if (cause.lanes.empty() || cause.lanes.back() != failure.lane.name) {
      cause.lanes.push_back(failure.lane.name);
    }
    cause.is_failing |= lane.last_run != nullptr && &lane.last_run->last() == &failure;
  }
}

/// Adds the lane's runs to the cause's samples. Returns whether the lane has passed since the cause last hit it.
bool sample_lane(CauseTrend& cause, const LaneTrend& lane, Timeframe frame) {
  const auto is_it = [&](const Outcome& attempt) {
    return attempt.status == Status::failed && attempt.fingerprint == cause.example->fingerprint;
  };
  const bool is_comparable = lane.tally.runs > 0 && lane.shift.baseline.failures().of > 0;
  bool passed_since = false;
  for (const verdict::LaneRun& run : lane.record->runs) {
    const Time created = run.last().created;
    if (!frame.in_window(created) && !frame.in_baseline(created)) {
      continue;
    }
    const bool was_hit = std::ranges::any_of(run.attempts, is_it);
    passed_since = run.last().status == Status::passed || (passed_since && !was_hit);
    if (!is_comparable || !run.is_decided()) {
      continue;
    }
    Sample& sample = frame.in_window(created) ? cause.shift.window : cause.shift.baseline;
    if (!was_hit && std::ranges::any_of(run.attempts, &Outcome::is_obscured)) {
      sample.add_doubtful(created);
    } else {
      sample.add(created, was_hit);
    }
  }
  return passed_since;
}

CauseTrend finish(Gathered gathered, Timeframe frame) {
  CauseTrend& cause = gathered.cause;
  cause.platform = platform_to_blame(*cause.example);
  const auto is_of_its_guide = [&](const LaneTrend* lane) {
    return lane->record->lane.guide == cause.example->lane.guide;
  };
  cause.guide = std::ranges::all_of(gathered.lanes, is_of_its_guide) ? cause.example->lane.guide : "";
  // A pass shows that a deterministic fault was fixed. Any other may come back tomorrow.
  bool is_fixed = cause.example->prior == Verdict::deterministic && !cause.example->is_bare_symptom;
  for (const LaneTrend* lane : gathered.lanes) {
    if (!cause.example->is_bare_symptom) {
      const bool passed_since = sample_lane(cause, *lane, frame);
      is_fixed = is_fixed && passed_since && lane->state != LaneState::flaky;
    }
    if (cause.cost.failures == 0) {
      cause.lanes.push_back(lane->record->lane.name);
    }
  }
  if (cause.cost.failures == 0 || is_fixed) {
    cause.state = CauseState::gone;
  } else {
    cause.state = cause.first_seen < frame.from ? CauseState::lasting : CauseState::fresh;
  }
  return std::move(cause);
}

}  // namespace

void Cost::add(const Outcome& failure) {
  const double hours = std::chrono::duration<double, std::ratio<3600>>(failure.duration()).count();
  ++failures;
  runner_hours += hours;
  gpu_hours += hours * failure.gpus;
}

Causes cause_trends(const std::vector<LaneTrend>& lanes, Timeframe frame) {
  Causes causes;
  std::map<std::pair<std::string, std::string>, Gathered> by_key;
  for (const LaneTrend& lane : lanes) {
    for (const verdict::LaneRun& run : lane.record->runs) {
      for (const Outcome& attempt : run.attempts) {
        const bool in_window = frame.in_window(attempt.created);
        if (attempt.status != Status::failed || !(in_window || frame.in_baseline(attempt.created))) {
          continue;
        }
        if (!attempt.fingerprint.empty()) {
          gather(by_key[{attempt.fingerprint, platform_to_blame(attempt)}], attempt, lane, frame);
        } else if (in_window) {
          causes.unread.add(attempt);
        }
      }
    }
  }
  for (auto& [key, gathered] : by_key) {
    if (!gathered.cause.example->is_bare_symptom) {
      causes.explained.push_back(finish(std::move(gathered), frame));
    } else if (gathered.cause.cost.failures > 0) {
      causes.unexplained.push_back(finish(std::move(gathered), frame));
    }
  }
  const auto weight = [](const CauseTrend& cause) {
    return std::tuple(cause.cost.runner_hours, cause.cost.failures, cause.example->created);
  };
  std::ranges::stable_sort(causes.explained, std::greater(), weight);
  std::ranges::stable_sort(causes.unexplained, std::greater(), weight);
  return causes;
}

}  // namespace rca::trends
