#include "act/issue_plan.hpp"
#include "sync/stored_lanes.hpp"
#include "trends/schedule.hpp"

#include <algorithm>

namespace rca::act {
namespace {

using std::chrono::days;

constexpr days k_rhythm_days{28};
constexpr std::size_t k_missed_runs_to_retire = 3;

/// The stored legs that the marked failure stands for.
std::vector<const Outcome*> legs_marked_by(const MarkedLane& lane, const std::string& incident,
                                           const std::vector<Outcome>& legs) {
  std::vector<const Outcome*> same_name;
  std::vector<const Outcome*> same_cause;
  std::vector<const Outcome*> failed;
  for (const Outcome& leg : legs) {
    if (leg.run_id != lane.run_id || leg.attempt != lane.attempt) {
      continue;
    }
    if (leg.lane.name == lane.lane || leg.lane.stored_name() == lane.lane) {
      same_name.push_back(&leg);
    } else if (leg.status == Status::failed && leg.depth != Depth::listed) {
      (trends::fits_incident(leg, incident) ? same_cause : failed).push_back(&leg);
    }
  }
  if (!same_name.empty()) {
    return same_name;
  }
  return same_cause.empty() ? failed : same_cause;
}

Marker with_present_names(const Marker& marker, const std::vector<Outcome>& legs) {
  Marker present{marker.id, marker.is_cleared};
  for (const MarkedLane& lane : marker.lanes) {
    const std::vector<const Outcome*> marked = legs_marked_by(lane, marker.id, legs);
    if (marked.empty()) {
      present.lanes.push_back(lane);
    }
    for (const Outcome* leg : marked) {
      present.lanes.push_back({leg->repository, leg->lane.name, lane.created, lane.run_id, lane.attempt});
    }
  }
  return present;
}

/// The marked failures as they are diagnosed today, where that can be told. A closed issue's may be of any age.
std::vector<Outcome> marked_failures(const Marker& marker, const history::Store& store) {
  std::vector<Outcome> failures;
  for (const MarkedLane& lane : marker.lanes) {
    const std::vector<Outcome> legs = store.outcomes({.repository = lane.repository, .run_id = lane.run_id});
    for (const Outcome* leg : legs_marked_by(lane, marker.id, legs)) {
      if (leg->status == Status::failed && !leg->is_obscured()) {
        failures.push_back(*leg);
      }
    }
  }
  const auto is_renamed = [&](const Outcome& failure) { return !trends::fits_incident(failure, marker.id); };
  if (!std::ranges::all_of(failures, is_renamed)) {
    std::erase_if(failures, is_renamed);
  }
  return failures;
}

/// An issue is about the failures that it marks, whatever a new release or signature calls them. A symptom's issue
/// stays with its lanes, though the night on which it began may change.
std::string present_id(const Marker& marker, const std::vector<Outcome>& failures, const app::Assessment& found) {
  const auto is_marked = [&](std::size_t member) {
    return std::ranges::count(marker.lanes, found.results[member].evidence.lane.name, &MarkedLane::lane) > 0;
  };
  if (failures.empty()) {
    return marker.id;
  }
  for (const Outcome& failure : failures) {
    for (const trends::Incident& incident : found.night.incidents) {
      const bool is_its_own = !incident.is_symptom || std::ranges::any_of(incident.members, is_marked);
      if (is_its_own && trends::fits_incident(failure, incident.id)) {
        return incident.id;
      }
    }
  }
  return trends::fits_incident(failures.front(), marker.id) ? marker.id : trends::incident_key(failures.front());
}

}  // namespace

FollowedIssues follow_issues(std::vector<FiledIssue> filed, const app::Assessment& found, const history::Store& store) {
  Time from = found.night.from;
  for (const FiledIssue& one : filed) {
    for (const MarkedLane& lane : one.marker.lanes) {
      if (!one.marker.is_cleared) {
        from = std::min(from, lane.created);
      }
    }
  }
  std::vector<Outcome> legs = sync::stored_legs(store, found.night.repositories, from - k_rhythm_days);
  for (FiledIssue& one : filed) {
    const std::vector<Outcome> failures = marked_failures(one.marker, store);
    one.marker = with_present_names(one.marker, legs);
    one.marker.id = present_id(one.marker, failures, found);
  }
  return {std::move(filed), verdict::group_by_lane(std::move(legs))};
}

bool is_retired(const MarkedLane& lane, const verdict::LaneRecord* record, Time present) {
  if (record == nullptr) {
    return present - lane.created >= k_rhythm_days;
  }
  const Outcome& last = record->runs.back().last();
  const Seconds silence = present - last.created;
  const auto is_scheduled = [](const verdict::LaneRun& run) { return run.last().is_scheduled(); };
  const auto scheduled_runs = std::ranges::count_if(record->runs, is_scheduled);
  if (scheduled_runs == 0) {
    return silence >= k_rhythm_days;
  }
  const bool has_missed_runs = trends::overdue_runs(*record, present).size() >= k_missed_runs_to_retire;
  const bool has_rhythm = scheduled_runs >= 3;
  return (has_missed_runs && silence >= days{7}) || (!has_rhythm && silence >= days{14});
}

}  // namespace rca::act
