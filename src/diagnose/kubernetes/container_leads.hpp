#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Why a container that has been started is crashing, is not Ready or, as an init container, has not finished.
/// One lead is left standing.
Leads container_leads(const IndexedEvidence& run, const StuckPod& stuck);

/// What a pod's logs, and its containers' last endings, say although the pod is Ready.
Leads ready_pod_leads(const IndexedEvidence& run, const Pod& pod);

/// What a log says of which nothing else is known.
Leads loose_log_leads(const IndexedEvidence& run, const Log& log);

}  // namespace rca::diagnose
