#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// The layers of a deployment, from its namespace down to its benchmark, for a diagnosis that has its findings.
/// A layer passes only on evidence that it works.
std::vector<LayerCheck> checklist_of(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods,
                                     const Diagnosis& diagnosis);

}  // namespace rca::diagnose
