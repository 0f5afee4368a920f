#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

// Processes that no state shows to have failed.
namespace rca::diagnose {

/// A Ready pod has failed if it restarted during the failed step, if its probe keeps killing it, or if it keeps
/// failing.
Observations observe_ready_pod(const IndexedEvidence& run, const Pod& pod);

/// A log of which nothing else is known has failed only if it ends as a dying process does, or keeps failing to its
/// end.
Observations observe_loose_log(const IndexedEvidence& run, const Log& log);

}  // namespace rca::diagnose
