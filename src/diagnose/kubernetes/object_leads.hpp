#pragma once

#include "diagnose/kubernetes/resources.hpp"

namespace rca::diagnose {

/// What the conditions and events of everything but pods say: claims, controllers, queues, gateways and nodes.
/// `troubles` are those of the listed pods.
Leads object_leads(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods);

}  // namespace rca::diagnose
