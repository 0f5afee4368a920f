#pragma once

#include "model/outcome.hpp"

namespace rca::trends {

/// All legs of one workflow, by the creation of their runs, and then by run and attempt.
using LegsInOrder = std::vector<Outcome*>;

/// Finds which legs are of one lane, and gives them its present name.
void follow_legs(const LegsInOrder& workflow);

}  // namespace rca::trends
