#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"
#include "diagnose/steps.hpp"

namespace rca::diagnose {

/// The listed pods that are not healthy.
std::vector<StuckPod> stuck_pods_in(const IndexedEvidence& run);

/// What pods, objects, operators, endpoints and the logs of unknown pods say.
Observations observe_cluster(const IndexedEvidence& run, const JobFailure& job,
                             const std::vector<StuckPod>& stuck_pods);

}  // namespace rca::diagnose
