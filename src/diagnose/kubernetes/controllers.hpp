#pragma once

#include "diagnose/steps.hpp"

namespace rca::diagnose {

/// The errors with which a running controller keeps failing on an object that the job waited for, or that has failed
/// without saying why. `known` is all that has been observed so far.
Observations observe_controllers(const IndexedEvidence& run, const JobFailure& job, const Observations& known);

}  // namespace rca::diagnose
