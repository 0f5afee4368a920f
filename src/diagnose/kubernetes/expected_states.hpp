#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Keeps waits apart from faults. What only follows from a wait for quota is no failure; a wait that a fault keeps from
/// ending is not expected; and with no failed run behind it, neither a wait nor a pod's first moments is a cause.
void settle_expected_states(const IndexedEvidence& run, Observations& found);

}  // namespace rca::diagnose
