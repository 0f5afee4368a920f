#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

namespace rca::diagnose {

/// Reads the scheduler's "0/N nodes are available: …" for the reason that excludes the otherwise eligible nodes.
/// Empty if the message is no tally.
std::optional<Observation> read_tally(const IndexedEvidence& run, const StuckPod& stuck, std::string_view message,
                                      const Citation& at);

}  // namespace rca::diagnose
