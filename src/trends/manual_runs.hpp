#pragma once

#include "trends/followed_legs.hpp"

namespace rca::trends {

/// Gives the variant `manual` to each dispatched leg of a scheduled workflow, unless its inputs are those of the
/// scheduled run before or after it. The legs have their present lanes.
void mark_manual_runs(const LegsInOrder& workflow);

/// The scheduled runs whose logs would tell whether the dispatches among these ran the same.
std::vector<const Outcome*> scheduled_runs_to_compare(const std::vector<Outcome>& outcomes);

}  // namespace rca::trends
