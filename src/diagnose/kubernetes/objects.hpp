#pragma once

#include "diagnose/kubernetes/resources.hpp"

namespace rca::diagnose {

/// What the conditions and events of everything but pods say: claims, controllers, queues, gateways and nodes.
/// `stuck_pods` are those of the listed pods.
Observations observe_objects(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods);

}  // namespace rca::diagnose
