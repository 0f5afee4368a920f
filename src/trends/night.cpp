#include "trends/night.hpp"

#include "trends/schedule.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace rca::trends {

std::optional<Recovery> recovery_of(const Outcome& pass, const verdict::LaneRecord& record) {
  std::optional<Recovery> recovery;
  for (const verdict::LaneRun& run : std::views::reverse(record.runs)) {
    const Outcome& last = run.last();
    if (last.run_id == pass.run_id) {
      if (last.depth == Depth::listed) {  // it may have skipped its test
        return std::nullopt;
      }
      for (const Outcome& attempt : run.attempts) {
        if (attempt.status == Status::failed) {
          recovery = {.failure = attempt};
        }
      }
    } else if (run.is_decided() && verdict::precedes(pass, last)) {
      if (last.status == Status::failed) {
        return std::nullopt;
      }
    } else if (last.status == Status::failed) {
      if (!recovery || recovery->failed_runs == 0) {
        recovery = {.failure = last};
      }
      ++recovery->failed_runs;
    } else if (run.is_decided()) {
      break;
    }
  }
  return recovery;
}

Night summarise_night(const std::vector<Judged>& legs, const std::vector<verdict::LaneRecord>& lanes, Time from,
                      Time to, Time now) {
  Night night{.from = from, .to = to, .incidents = group_incidents(legs, lanes, from)};
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const Outcome& leg = legs[i].outcome;
    const verdict::LaneRecord* record = verdict::find_lane(lanes, leg.repository, leg.lane.name);
    if (leg.status != Status::passed || !leg.variant.empty() || record == nullptr) {
      continue;
    }
    if (auto recovery = recovery_of(leg, *record)) {
      recovery->leg = i;
      night.recoveries.push_back(std::move(*recovery));
    }
  }
  // A schedule is its workflow's. If that fired, a lane that is missing from the run was taken out or kept back.
  std::map<std::pair<std::string, std::string>, Time> last_runs;
  for (const verdict::LaneRecord& record : lanes) {
    Time& last_run = last_runs[{record.repository, record.lane.workflow}];
    last_run = std::max(last_run, record.runs.back().last().created);
  }
  for (const verdict::LaneRecord& record : lanes) {
    const Outcome& last = record.runs.back().last();
    const bool is_of_last_run = last.created == last_runs[{record.repository, record.lane.workflow}];
    const bool holds_up_the_next = last.status == Status::running;
    if (!is_of_last_run || holds_up_the_next || last.kind == LegKind::support || last.created >= from ||
        overdue_runs(record, std::min(to, now)).empty()) {
      continue;
    }
    std::vector<Absence>& list = overdue_runs(record, from).empty() ? night.absences : night.stopped;
    list.push_back({record.repository, record.lane, last.created});
  }
  return night;
}

}  // namespace rca::trends
