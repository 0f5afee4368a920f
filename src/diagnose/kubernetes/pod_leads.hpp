#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Why a pod is stuck where it is. One lead is left standing.
Leads pod_leads(const IndexedEvidence& run, const StuckPod& stuck);

}  // namespace rca::diagnose
