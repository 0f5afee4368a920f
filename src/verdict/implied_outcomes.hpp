#pragma once

#include "model/outcome.hpp"

namespace rca::verdict {

/// Fills in what runs say of lanes that they do not name.
///
/// The run list does not name a run's legs, so a listed run is taken to have had those of its nearest run that was
/// read. If it was green they all passed. Otherwise it counts only where there is a single test.
///
/// A workflow of several tests has a lane of its own name for runs that failed as a whole. That lane has passed in
/// each later run whose tests started.
std::vector<Outcome> with_implied_outcomes(std::vector<Outcome> outcomes);

}  // namespace rca::verdict
