#include "act/issue_plan.hpp"

#include "act/issue_text.hpp"
#include "report/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::act {
namespace {

constexpr const char* k_dismissed = "Someone closed it as not planned, or as a duplicate.";

auto order_of(const MarkedLane& lane) {
  return std::tuple(lane.created, lane.run_id, lane.attempt);
}

/// The same lane among these, or null.
const MarkedLane* find_marked(const std::vector<MarkedLane>& lanes, const MarkedLane& lane) {
  const auto found = std::ranges::find_if(
      lanes, [&](const MarkedLane& other) { return other.repository == lane.repository && other.lane == lane.lane; });
  return found == lanes.end() ? nullptr : &*found;
}

/// Of each lane the later failure stays.
void merge_lane(std::vector<MarkedLane>& lanes, const MarkedLane& lane) {
  if (const MarkedLane* known = find_marked(lanes, lane); known == nullptr) {
    lanes.push_back(lane);
  } else if (order_of(*known) < order_of(lane)) {
    lanes[known - lanes.data()] = lane;
  }
}

/// Of several with one marker: an open one, and then the oldest.
const FiledIssue* find_filed(const std::vector<FiledIssue>& filed, const std::string& id) {
  const auto rank = [&](const FiledIssue& one) {
    return std::tuple(one.marker.id != id, one.issue.state != "open", one.issue.number);
  };
  const auto best = std::ranges::min_element(filed, {}, rank);
  return best == filed.end() || best->marker.id != id ? nullptr : &*best;
}

bool is_dismissed(const github::Issue& issue) {
  return issue.state != "open" && (issue.state_reason == "not_planned" || issue.state_reason == "duplicate");
}

IssueStep step_on(const FiledIssue& filed, Write::Kind kind, const std::string& about) {
  return {{.kind = kind,
           .subject = fmt::format("issue {}{}", filed.issue.number, about.empty() ? "" : " (" + about + ")"),
           .repository = filed.repository,
           .url = filed.issue.url,
           .issue = filed.issue.number}};
}

IssueStep skip_step(IssueStep step, std::string reason) {
  step.write.reason = std::move(reason);
  return step;
}

IssueStep plan_step(IssueStep step, std::string reason, github::IssueEdit edit) {
  step.write.state = Write::State::planned;
  step.write.reason = std::move(reason);
  step.write.title = edit.title.value_or("");
  step.write.body = edit.body.value_or("");
  step.edit = std::move(edit);
  return step;
}

/// What the reported runs say of an incident now.
struct Sightings {
  std::vector<MarkedLane> failing;  ///< trusted, and with no pass since
  Strings titles;                   ///< of all its lanes
  bool is_trusted = false;
  bool is_deterministic = false;  ///< in a failing lane
  std::string known_issue;
};

class IssuePlanner {
 public:
  IssuePlanner(const app::Assessment& found, const std::vector<verdict::LaneRecord>& lanes, const IssuePolicy& policy)
      : m_found(found), m_lanes(lanes), m_policy(policy) {}

  IssueStep for_incident(const trends::Incident& incident, const FiledIssue* filed) {
    const Sightings seen = sightings_of(incident);
    if (filed == nullptr) {
      return open(incident, seen);
    }
    if (filed->issue.state != "open") {
      return reopen(incident, seen, *filed);
    }
    return seen.failing.empty() ? close(*filed) : update(incident, seen, *filed);
  }

  IssueStep close(const FiledIssue& filed) const {
    const IssueStep step = step_on(filed, Write::Kind::close_issue, "");
    std::vector<Outcome> passes;
    Strings retired;
    Strings waiting;
    for (const MarkedLane& lane : filed.marker.lanes) {
      if (const Outcome* pass = pass_after(lane, filed.marker.id, true)) {
        passes.push_back(*pass);
      } else if (has_retired(lane)) {
        retired.push_back(lane.lane);
      } else {
        waiting.push_back(lane.lane);
      }
    }
    if (filed.marker.is_cleared) {
      return skip_step(step, "Someone reopened it after its lanes had passed.");
    }
    if (!m_found.is_current) {
      return skip_step(step, k_not_current);
    }
    if (!waiting.empty() || filed.marker.lanes.empty()) {
      return skip_step(step, fmt::format("It waits for a pass of {}.", report::some_of(waiting, 3)));
    }
    Marker marker = filed.marker;
    marker.is_cleared = true;
    return plan_step(
        step, retired.empty() ? "Each of its lanes has passed." : "Each of its lanes has passed, or no longer runs.",
        {.body = cleared_body(marker, filed.issue.body, passes, retired),
         .state = "closed",
         .state_reason = "completed"});
  }

 private:
  static constexpr const char* k_not_current =
      "The runs up to now were not all listed, so its lanes' state is not known.";

  /// The lane's last pass after that failure, unless the cause came back. A green run whose jobs were not read may have
  /// skipped its test, and a failure that was not read may be this cause: for a `sure` answer both count against it.
  const Outcome* pass_after(const MarkedLane& failure, const std::string& id, bool sure) const {
    const verdict::LaneRecord* record = verdict::find_lane(m_lanes, failure.repository, failure.lane);
    if (record == nullptr) {
      return nullptr;
    }
    const Outcome* pass = nullptr;
    for (const verdict::LaneRun& run : record->runs) {
      const Outcome& last = run.last();
      if (std::tuple(last.created, last.run_id, std::int64_t{last.attempt}) <= order_of(failure)) {
        continue;
      }
      if (last.status == Status::passed && (!sure || last.depth != Depth::listed)) {
        pass = &last;
      } else if (last.status == Status::failed && (trends::fits_incident(last, id) || (sure && last.is_obscured()))) {
        pass = nullptr;
      }
    }
    return pass;
  }

  /// Only a night has listed the runs of all lanes.
  bool has_retired(const MarkedLane& lane) const {
    return !m_found.is_of_one_run && m_found.is_current &&
           std::ranges::count(m_found.night.repositories, lane.repository) > 0 &&
           is_retired(lane, verdict::find_lane(m_lanes, lane.repository, lane.lane), now());
  }

  Sightings sightings_of(const trends::Incident& incident) const {
    Sightings seen;
    for (const std::size_t member : incident.members) {
      const Result& leg = m_found.results[member];
      const Run run = leg.evidence.run.value_or(Run{});
      const MarkedLane lane{run.repository, leg.evidence.lane.name, run.created.value_or(Time{}), run.id, run.attempt};
      const bool is_trusted = m_found.eligibilities.at(member).is_trusted;
      add_once(seen.titles, report::lane_title(leg.evidence.lane));
      seen.is_trusted |= is_trusted;
      if (is_trusted && m_found.is_current && pass_after(lane, incident.id, false) == nullptr) {
        merge_lane(seen.failing, lane);
        seen.is_deterministic |= leg.decision.verdict == Verdict::deterministic;
        seen.known_issue = leg.decision.known_issue;
      }
    }
    return seen;
  }

  /// "" if the incident deserves an open issue.
  std::string objection_to(const Sightings& seen) const {
    if (!seen.is_trusted) {
      return app::k_untrusted_run;
    }
    if (!m_found.is_current) {
      return k_not_current;
    }
    if (seen.failing.empty()) {
      return "Its lanes have passed since.";
    }
    if (!seen.is_deterministic) {
      return "It is deterministic in no lane.";
    }
    return seen.known_issue.empty() ? "" : fmt::format("A label in the config names its issue: {}", seen.known_issue);
  }

  IssueStep open(const trends::Incident& incident, const Sightings& seen) {
    const auto& lead = m_found.results[incident.members.front()].evidence.run;
    const IssueStep step{{.kind = Write::Kind::open_issue,
                          .subject = fmt::format("{} in {}", incident.category, report::some_of(seen.titles, 2)),
                          .repository = m_policy.repository.empty() && lead ? lead->repository : m_policy.repository}};
    if (const std::string objection = objection_to(seen); !objection.empty()) {
      return skip_step(step, objection);
    }
    if (++m_opened > k_most_new_issues) {
      return skip_step(step, fmt::format("At most {} are opened at a time.", k_most_new_issues));
    }
    return plan_step(step, "It is deterministic.",
                     {.title = issue_title(incident, m_found),
                      .body = incident_body({incident.id, false, seen.failing}, incident, m_found),
                      .labels = m_policy.labels});
  }

  IssueStep reopen(const trends::Incident& incident, const Sightings& seen, const FiledIssue& filed) const {
    const IssueStep step = step_on(filed, Write::Kind::reopen_issue, incident.category);
    if (const std::string objection = is_dismissed(filed.issue) ? k_dismissed : objection_to(seen);
        !objection.empty()) {
      return skip_step(step, objection);
    }
    // Whoever closed it by hand may have merged a fix that no run has tried yet.
    const bool has_returned = std::ranges::any_of(seen.failing, [&](const MarkedLane& lane) {
      const MarkedLane* known = find_marked(filed.marker.lanes, lane);
      return (known == nullptr || order_of(*known) < order_of(lane)) &&
             (filed.marker.is_cleared || lane.created > filed.issue.closed);
    });
    if (!has_returned) {
      return skip_step(step, "No run has failed with it since it was closed.");
    }
    return plan_step(step, "It has returned.",
                     {.body = incident_body(marker_with(seen, filed), incident, m_found),
                      .state = "open",
                      .state_reason = "reopened"});
  }

  IssueStep update(const trends::Incident& incident, const Sightings& seen, const FiledIssue& filed) const {
    const IssueStep step = step_on(filed, Write::Kind::update_issue, incident.category);
    const Marker marker = marker_with(seen, filed);
    const bool is_stale = std::ranges::none_of(
        seen.failing, [&](const MarkedLane& lane) { return std::ranges::count(marker.lanes, lane) > 0; });
    if (is_stale || write_marker(marker) == write_marker(filed.marker)) {
      return skip_step(step, "It is up to date.");
    }
    return plan_step(step, "It lasts.", {.body = incident_body(marker, incident, m_found)});
  }

  /// The issue's lanes that have not passed, and those that fail now.
  Marker marker_with(const Sightings& seen, const FiledIssue& filed) const {
    Marker marker{filed.marker.id};
    for (const MarkedLane& lane : filed.marker.lanes) {
      if (!filed.marker.is_cleared && pass_after(lane, marker.id, true) == nullptr && !has_retired(lane)) {
        marker.lanes.push_back(lane);
      }
    }
    for (const MarkedLane& lane : seen.failing) {
      merge_lane(marker.lanes, lane);
    }
    return marker;
  }

  const app::Assessment& m_found;
  const std::vector<verdict::LaneRecord>& m_lanes;
  const IssuePolicy& m_policy;
  std::int64_t m_opened = 0;
};

/// A night speaks for all lanes of its repositories, and a run for its own, if it is trusted.
bool speaks_for(const app::Assessment& found, const MarkedLane& lane) {
  for (std::size_t i = 0; i < found.results.size(); ++i) {
    const Evidence& leg = found.results[i].evidence;
    if (found.eligibilities.at(i).is_trusted && leg.run && leg.run->repository == lane.repository &&
        leg.lane.name == lane.lane) {
      return true;
    }
  }
  return !found.is_of_one_run && std::ranges::count(found.night.repositories, lane.repository) > 0;
}

}  // namespace

std::vector<IssueStep> plan_issues(const app::Assessment& found, const std::vector<verdict::LaneRecord>& lanes,
                                   const std::vector<FiledIssue>& filed, const IssuePolicy& policy) {
  IssuePlanner planner(found, lanes, policy);
  std::vector<IssueStep> steps;
  std::vector<const FiledIssue*> handled;
  const auto is_ours = [&](const FiledIssue& one) {
    return std::ranges::any_of(one.marker.lanes, [&](const MarkedLane& lane) { return speaks_for(found, lane); });
  };
  const bool is_trusted = std::ranges::any_of(found.eligibilities, &app::Eligibility::is_trusted);
  for (const trends::Incident& incident : found.night.incidents) {
    handled.push_back(is_trusted ? find_filed(filed, incident.id) : nullptr);
    steps.push_back(planner.for_incident(incident, handled.back()));
    steps.back().write.incident = incident.id;
  }
  for (const FiledIssue& one : filed) {
    if (one.issue.state == "open" && std::ranges::count(handled, &one) == 0 && is_ours(one)) {
      steps.push_back(planner.close(one));
      steps.back().write.incident = one.marker.id;
    }
  }
  return steps;
}

IssueStep plan_trend_issue(const trends::Trend& trend, const std::string& repository,
                           const std::vector<FiledIssue>& filed, const IssuePolicy& policy) {
  Strings names = trend.repositories;
  std::ranges::sort(names);
  const Marker marker{"trend of " + to_lower(join(names, " "))};
  const std::string body = trend_body(marker, trend);
  const FiledIssue* known = find_filed(filed, marker.id);
  if (known == nullptr) {
    const std::string title = shorten("Nightly flake trend of " + report::some_of(names, 2), 200);
    return plan_step({{.kind = Write::Kind::open_issue, .subject = "the trend report", .repository = repository}},
                     "It has none yet.", {.title = title, .body = body, .labels = policy.labels});
  }
  const bool is_open = known->issue.state == "open";
  const IssueStep step =
      step_on(*known, is_open ? Write::Kind::update_issue : Write::Kind::reopen_issue, "the trend report");
  if (is_dismissed(known->issue) || trim(known->issue.body) == trim(body)) {
    return skip_step(step, is_dismissed(known->issue) ? k_dismissed : "It is up to date.");
  }
  if (trend.frame.to + std::chrono::weeks(1) < now()) {
    return skip_step(step, "This window ended over a week ago, and the issue is for the current report.");
  }
  return plan_step(step, "There is a new report.",
                   is_open ? github::IssueEdit{.body = body}
                           : github::IssueEdit{.body = body, .state = "open", .state_reason = "reopened"});
}

}  // namespace rca::act
