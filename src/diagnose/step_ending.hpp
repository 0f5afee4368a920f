#pragma once

#include "diagnose/steps.hpp"

namespace rca::diagnose {

/// Explains one failed step from its own output. At most one of the observations counts.
JobFailure explain_step(const IndexedEvidence& run, const Step& step);

}  // namespace rca::diagnose
