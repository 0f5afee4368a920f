#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"
#include "diagnose/log_reading.hpp"

// `log` may be null.
namespace rca::diagnose {

/// A probe that asks for a port or a path which the server does not have.
std::optional<Lead> misdirected_probe(const IndexedEvidence& run, const StuckPod& stuck, const LogReading* log);

/// A container that was restarted by its probe: by the kubelet's event, or by a run as long as the probe's budget.
std::optional<Lead> probe_kill(const IndexedEvidence& run, const StuckPod& stuck, const LogReading* log);

/// A container that was still downloading, loading or compiling, with the time that it would have needed.
std::optional<Lead> still_loading(const IndexedEvidence& run, const StuckPod& stuck, const LogReading* log);

}  // namespace rca::diagnose
