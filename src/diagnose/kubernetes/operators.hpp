#pragma once

#include "diagnose/kubernetes/resources.hpp"

namespace rca::diagnose {

/// By its name, or by the folder in which `collect` saved it.
bool belongs_to_operator(const Pod& pod);

/// Operators that are down, webhooks without endpoints, and resources that nothing has acted on. It also lowers the
/// `leads` from operators' own pods: an operator is at fault only where something waits for it.
Leads operator_leads(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods,
                     Leads& leads);

}  // namespace rca::diagnose
