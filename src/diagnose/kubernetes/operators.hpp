#pragma once

#include "diagnose/kubernetes/resources.hpp"
#include "diagnose/names.hpp"

namespace rca::diagnose {

/// By its name, or by the folder in which `collect` saved it.
bool belongs_to_operator(const Pod& pod);

/// Operators that are down, webhooks without endpoints, and resources that nothing has acted on. It also lowers the
/// observations of operators' own pods: an operator is at fault only where something waits for it.
Observations observe_operators(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods,
                               const Names& waited_for, Observations& known);

}  // namespace rca::diagnose
