#pragma once

#include "verdict/lane_record.hpp"

namespace rca::trends {

/// A leg is stored under the name that its own run gave it. This gives all legs of one lane the same name, that of its
/// newest scheduled run, so that a lane keeps its past when its workflow is renamed, a version in its matrix is bumped,
/// or it is dispatched alone. It also marks the dispatches that are not known to have run what the schedule runs.
///
/// The outcomes are as the store gives them, and stay in its order.
std::vector<Outcome> identify_lanes(std::vector<Outcome> outcomes, Time present);

}  // namespace rca::trends
