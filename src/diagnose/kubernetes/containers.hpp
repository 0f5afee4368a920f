#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Why a container that has been started is crashing, is not Ready or, as an init container, has not finished.
/// One observation is left counting.
Observations observe_container(const IndexedEvidence& run, const StuckPod& stuck);

}  // namespace rca::diagnose
