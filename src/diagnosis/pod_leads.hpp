#pragma once

#include "diagnosis/pod_stage.hpp"

namespace rca::diagnosis {

/// Why a pod is stuck where it is. One lead is left standing.
Leads pod_leads(const Case& run, const Trouble& trouble);

}  // namespace rca::diagnosis
