#pragma once

#include "verdict/lane_record.hpp"

namespace rca::trends {

/// A leg is stored under the name that its own run gave it. This gives all legs of one lane the same name, that of its
/// newest scheduled run, so that a lane keeps its past when its workflow is renamed, a version in its matrix is bumped,
/// or it is dispatched alone. It also marks the dispatches that are not known to have run what the schedule runs.
///
/// The outcomes are as the store gives them, and stay in its order.
std::vector<Outcome> identify_lanes(std::vector<Outcome> outcomes, Time present);

/// All legs of one workflow, by the creation of their runs, and then by run and attempt.
using LegsInOrder = std::vector<Outcome*>;

/// Finds which legs are of one lane, and gives them its present name.
void follow_legs(const LegsInOrder& workflow);

/// Gives the variant `manual` to each dispatched leg of a scheduled workflow, unless its inputs are those of the
/// scheduled run before or after it. The legs have their present lanes.
void mark_manual_runs(const LegsInOrder& workflow);

/// The scheduled runs whose logs would tell whether the dispatches among these ran the same.
std::vector<const Outcome*> scheduled_runs_to_compare(const std::vector<Outcome>& outcomes);

}  // namespace rca::trends
