#pragma once

#include "diagnosis/pod_stage.hpp"

namespace rca::diagnosis {

/// Reads the scheduler's "0/N nodes are available: …" for the reason that excludes the otherwise eligible nodes.
/// Empty if the message is no tally.
std::optional<Lead> read_tally(const Case& run, const Trouble& trouble, std::string_view message, const Citation& at);

}  // namespace rca::diagnosis
