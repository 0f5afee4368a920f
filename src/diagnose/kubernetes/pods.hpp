#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Why a pod is stuck where it is. One observation is left counting.
Observations observe_pod(const IndexedEvidence& run, const StuckPod& stuck);

}  // namespace rca::diagnose
