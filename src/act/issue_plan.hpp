#pragma once

#include "act/marker.hpp"
#include "app/judge.hpp"
#include "github/types.hpp"
#include "model/writes.hpp"
#include "trends/trend.hpp"

// Which issues to open, update, close and reopen. Pure.
namespace rca::act {

/// More than these wait for the next time, so that a bad night can't flood the tracker.
constexpr std::int64_t k_most_new_issues = 10;

/// An issue with a marker, by an author whose markers count.
struct FiledIssue {
  std::string repository;
  github::Issue issue;
  Marker marker;
};

struct IssueStep {
  Write write;             ///< planned or skipped
  github::IssueEdit edit;  ///< of a new issue: its title, body and labels
};

// What has become of the lanes that issues wait on.
/// The issues with their ids and lanes under their present names, and those lanes up to now.
struct FollowedIssues {
  std::vector<FiledIssue> issues;
  std::vector<verdict::LaneRecord> lanes;
};

/// A marker names a lane as it was called then. Its run's id still tells which lane that is, after a repository or a
/// workflow was renamed, a matrix value changed, or the workflow's jobs became lanes of their own.
FollowedIssues follow_issues(std::vector<FiledIssue> filed, const app::Assessment& found, const history::Store& store);

/// Whether the lane is not expected to run again. `record` is null if it has no stored run.
bool is_retired(const MarkedLane& lane, const verdict::LaneRecord* record, Time present);

/// One step for each incident, and for each other open issue of these repositories. `lanes` goes up to the present.
std::vector<IssueStep> plan_issues(const app::Assessment& found, const std::vector<verdict::LaneRecord>& lanes,
                                   const std::vector<FiledIssue>& filed, const IssuePolicy& policy);

IssueStep plan_trend_issue(const trends::Trend& trend, const std::string& repository,
                           const std::vector<FiledIssue>& filed, const IssuePolicy& policy);

}  // namespace rca::act
