#include "trends/night.hpp"

#include "trends/lane_trend.hpp"

#include <algorithm>
#include <ranges>

namespace rca::trends {
namespace {

std::optional<Recovery> recovery_of(std::size_t index, const Outcome& pass, const verdict::LaneRecord& record) {
  std::optional<Recovery> recovery;
  for (const verdict::LaneRun& run : std::views::reverse(record.runs)) {
    const Outcome& last = run.last();
    if (last.run_id == pass.run_id) {
      for (const Outcome& attempt : run.attempts) {
        if (attempt.status == evidence::Status::failed) {
          recovery = {index, attempt};
        }
      }
    } else if (run.is_decided() && verdict::precedes(pass, last)) {
      if (last.status == evidence::Status::failed) {
        return std::nullopt;
      }
    } else if (last.status == evidence::Status::failed) {
      if (!recovery || recovery->failed_runs == 0) {
        recovery = {index, last};
      }
      ++recovery->failed_runs;
    } else if (run.is_decided()) {
      break;
    }
  }
  return recovery;
}

}  // namespace

Night summarise_night(const std::vector<Judged>& legs, const std::vector<verdict::LaneRecord>& lanes, Time from,
                      Time to, Time now) {
  Night night{.from = from, .to = to, .incidents = group_incidents(legs, lanes, from)};
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const Outcome& leg = legs[i].outcome;
    const verdict::LaneRecord* record = verdict::find_lane(lanes, leg.repository, leg.lane.name);
    if (leg.status != evidence::Status::passed || record == nullptr) {
      continue;
    }
    if (auto recovery = recovery_of(i, leg, *record)) {
      night.recoveries.push_back(std::move(*recovery));
    }
  }
  for (const verdict::LaneRecord& record : lanes) {
    const Time last_run = record.runs.back().last().created;
    if (last_run < from && !overdue_runs(record, std::min(to, now)).empty()) {
      night.absences.push_back({record.repository, record.lane, last_run});
    }
  }
  return night;
}

}  // namespace rca::trends
