#pragma once

#include "model/evidence.hpp"

namespace rca::read {

/// Leaves in `logs` what processes printed, once each. A journal goes to the nodes' logs unless it is all the evidence,
/// and what kubectl said in place of a pod's log becomes a gap. The logs must have their owners.
void sort_out_logs(Evidence& evidence);

}  // namespace rca::read
