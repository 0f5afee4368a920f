#pragma once

#include "config/conventions.hpp"
#include "model/evidence.hpp"

namespace rca::read {

/// For the logs that no layout knows: gives each the pod and container that its file's name stands for, as far as it
/// stands for one, and its pod's namespace.
void name_log_owners(Evidence& evidence, const Conventions& conventions);

}  // namespace rca::read
