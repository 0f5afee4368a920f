#pragma once

#include "diagnosis/pod_stage.hpp"

namespace rca::diagnosis {

/// Why a container that has been started is crashing, is not Ready or, as an init container, has not finished.
/// One lead is left standing.
Leads container_leads(const Case& run, const Trouble& trouble);

/// What a pod's logs, and its containers' last endings, say although the pod is Ready.
Leads ready_pod_leads(const Case& run, const evidence::Pod& pod);

/// What a log says of which nothing else is known.
Leads loose_log_leads(const Case& run, const evidence::Log& log);

}  // namespace rca::diagnosis
