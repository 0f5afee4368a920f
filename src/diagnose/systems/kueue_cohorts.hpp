#pragma once

#include "diagnose/kubernetes/resources.hpp"

namespace rca::diagnose {

/// Why a ClusterQueue with waiting workloads does not get the quota that other queues leave unused: it is in no cohort,
/// or a borrowing or lending limit stands between them. `found` tell what the workloads lack, where that is known.
Observations observe_cohorts(const IndexedEvidence& run, const Observations& known);

}  // namespace rca::diagnose
