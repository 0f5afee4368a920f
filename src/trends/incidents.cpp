#include "trends/incidents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace rca::trends {
namespace {

// Lanes start at any hour, and a night may span midnight.
constexpr std::chrono::hours k_one_night{20};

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
      course.may_be_older = other.is_obscured();
      break;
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

/// Nothing is known of it that another lane could share.
bool stands_alone(const Outcome& failure) {
  return failure.fingerprint.empty() || (failure.is_obscured() && is_unknown(failure.category));
}

}  // namespace

std::string incident_key(const Outcome& failure) {
  if (stands_alone(failure)) {
    return fmt::format("{}@{}/{}", failure.category.empty() ? "unknown" : failure.category, failure.repository,
                       failure.lane.name);
  }
  const bool is_of_platform = failure.at_fault == "cluster" && !failure.lane.platform.empty();
  return is_of_platform ? fmt::format("{}@{}", failure.fingerprint, failure.lane.platform) : failure.fingerprint;
}

bool fits_incident(const Outcome& failure, std::string_view id) {
  const std::string key = incident_key(failure);
  return id == key || (failure.is_bare_symptom && id.starts_with(key + "@"));
}

std::vector<Incident> group_incidents(const std::vector<Judged>& legs, const std::vector<verdict::LaneRecord>& lanes,
                                      Time from) {
  std::vector<std::size_t> failures;
  std::map<std::size_t, LaneCourse> courses;
  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (const Outcome& leg = legs[i].outcome; leg.status == Status::failed && leg.variant.empty()) {
      failures.push_back(i);
      courses[i] = course_of(legs[i], verdict::find_lane(lanes, leg.repository, leg.lane.name));
    }
  }
  std::ranges::stable_sort(failures, {}, [&](std::size_t i) { return courses[i].since; });

  std::map<std::string, std::vector<std::size_t>> groups;
  std::map<std::string, Time> onsets;  // the latest of each symptom
  for (const std::size_t i : failures) {
    std::string id = incident_key(legs[i].outcome);
    if (legs[i].outcome.is_bare_symptom && !stands_alone(legs[i].outcome)) {
      Time& onset = onsets[id];
      if (courses[i].since - onset > k_one_night) {
        onset = courses[i].since;
      }
      id += "@" + format_date(onset);
    }
    groups[id].push_back(i);
  }

  std::vector<Incident> incidents;
  for (const auto& [id, members] : groups) {
    const Outcome& first = legs[members.front()].outcome;
    Incident incident{.id = id,
                      .fingerprint = first.fingerprint,
                      .category = first.category.empty() ? "unknown" : first.category,
                      .at_fault = first.at_fault,
                      .platform = first.at_fault == "cluster" ? first.lane.platform : "",
                      .is_symptom = first.is_bare_symptom,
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
