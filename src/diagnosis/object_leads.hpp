#pragma once

#include "diagnosis/resources.hpp"

namespace rca::diagnosis {

/// What the conditions and events of everything but pods say: claims, controllers, queues, gateways and nodes.
/// `troubles` are those of the listed pods.
Leads object_leads(const Case& run, const Ages& ages, const std::vector<Trouble>& troubles);

}  // namespace rca::diagnosis
