#pragma once

#include "model/evidence.hpp"

// Whether a run ran what its lane's schedule runs.
namespace rca {

constexpr const char* k_dry_run = "dry-run";
/// A dispatched run whose inputs are not known to be the schedule's. Only the lane's other runs can tell.
constexpr const char* k_manual_run = "manual";

/// Equal for two runs that were given the same inputs, apart from their own id, commit and date. "" without a job log.
std::string inputs_hash(const Evidence& evidence);

/// The hash of a job log that shows no inputs, as of a job that is in no reusable workflow.
constexpr const char* k_no_inputs = "none";

}  // namespace rca
