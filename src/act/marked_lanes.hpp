#pragma once

#include "act/issue_plan.hpp"

// What has become of the lanes that issues wait on.
namespace rca::act {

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

}  // namespace rca::act
