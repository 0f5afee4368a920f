#pragma once

#include "config/conventions.hpp"
#include "model/evidence.hpp"

namespace rca::read {

/// Gives each log the pod and container that its file's name stands for, as far as it stands for one.
void name_log_owners(Evidence& evidence, const Conventions& conventions);

}  // namespace rca::read
