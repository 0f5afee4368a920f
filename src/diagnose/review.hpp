#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Adds to a diagnosis that has its cause: the pods' problems, what was checked, and what the evidence rules out.
void review(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods, Diagnosis& diagnosis);

}  // namespace rca::diagnose
