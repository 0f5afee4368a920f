#pragma once

#include "act/act.hpp"
#include "cli/options.hpp"

namespace rca::cli {

/// The writes that the options ask for. Throws UsageError, so it comes before any request.
act::Request requested_writes(const Options& options, const Config& config);

/// Tells of each write that failed. Gives k_exit_error if one did, or else `otherwise`.
int exit_code_after(const Writes& writes, int otherwise);

}  // namespace rca::cli
