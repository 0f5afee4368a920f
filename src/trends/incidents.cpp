#include "trends/incidents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace rca::trends {
namespace {

/// How one lane came to fail, and what followed.
struct LaneCourse {
  Time since;
  bool at_least = false;
  bool may_be_older = false;  ///< the run before `since` failed too, for a cause that can't be told
  bool has_passed_since = false;
};

LaneCourse course_of(const Judged& leg, const verdict::LaneRecord* record) {
  const Outcome& failure = leg.outcome;
  LaneCourse course{leg.decision.streak.first_failed.value_or(failure.created), leg.decision.streak.at_least};
  if (record == nullptr) {
    return course;
  }
  for (const verdict::LaneRun& run : std::views::reverse(record->runs)) {
    const Outcome& other = run.last();
    if (verdict::precedes(failure, other)) {
      course.has_passed_since |= other.status == Status::passed;
    } else if (run.is_decided() && other.created < course.since) {
      // With no fingerprint to compare, all that can be told is since when the lane has failed like this.
      const bool is_alike =
          other.status == Status::failed && other.fingerprint.empty() && other.category == failure.category;
      if (!failure.fingerprint.empty() || !is_alike) {
        course.may_be_older = other.is_obscured();
        break;
      }
      course.since = other.created;
    }
  }
  return course;
}

/// A first failure is news also if its run was created before the period, and ended in it.
bool began_in_period(const LaneCourse& course, const Outcome& failure, const std::vector<Judged>& legs, Time from) {
  return course.since >= from || std::ranges::any_of(legs, [&](const Judged& leg) {
           const Outcome& first = leg.outcome;
           return first.created == course.since && first.attempt == 1 && first.lane.name == failure.lane.name &&
                  first.repository == failure.repository;
         });
}

}  // namespace

std::string incident_id(const Outcome& failure) {
  if (failure.fingerprint.empty()) {
    return fmt::format("{}@{}/{}", failure.category.empty() ? "unknown" : failure.category, failure.repository,
                       failure.lane.name);
  }
  const bool is_of_platform = failure.at_fault == "cluster" && !failure.lane.platform.empty();
  return is_of_platform ? fmt::format("{}@{}", failure.fingerprint, failure.lane.platform) : failure.fingerprint;
}

std::vector<Incident> group_incidents(const std::vector<Judged>& legs, const std::vector<verdict::LaneRecord>& lanes,
                                      Time from) {
  std::map<std::string, std::vector<std::size_t>> groups;
  std::map<std::size_t, LaneCourse> courses;
  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (const Outcome& leg = legs[i].outcome; leg.status == Status::failed && leg.variant.empty()) {
      groups[incident_id(leg)].push_back(i);
      courses[i] = course_of(legs[i], verdict::find_lane(lanes, leg.repository, leg.lane.name));
    }
  }

  std::vector<Incident> incidents;
  for (auto& [id, members] : groups) {
    std::ranges::stable_sort(members, {}, [&](std::size_t i) { return courses[i].since; });
    const Outcome& first = legs[members.front()].outcome;
    Incident incident{.id = id,
                      .fingerprint = first.fingerprint,
                      .category = first.category.empty() ? "unknown" : first.category,
                      .at_fault = first.at_fault,
                      .platform = first.at_fault == "cluster" ? first.lane.platform : "",
                      .members = members,
                      .since = courses[members.front()].since,
                      .is_new = true,
                      .has_cleared = true};
    for (const std::size_t member : members) {
      const LaneCourse& course = courses[member];
      incident.since_at_least |= course.at_least || course.may_be_older;
      incident.is_new &= began_in_period(course, legs[member].outcome, legs, from) && !course.may_be_older;
      incident.has_cleared &= course.has_passed_since;
    }
    incidents.push_back(std::move(incident));
  }
  std::ranges::stable_sort(incidents, {}, [](const Incident& incident) {
    return std::tuple(incident.has_cleared, !incident.is_new, -std::ssize(incident.members),
                      -incident.since.time_since_epoch());
  });
  return incidents;
}

}  // namespace rca::trends
