#pragma once

#include "diagnosis/log_reading.hpp"
#include "diagnosis/pod_stage.hpp"

// `log` may be null.
namespace rca::diagnosis {

/// A probe that asks for a port or a path which the server does not have.
std::optional<Lead> misdirected_probe(const Case& run, const Trouble& trouble, const LogReading* log);

/// A container that was restarted by its probe: by the kubelet's event, or by a run as long as the probe's budget.
std::optional<Lead> probe_kill(const Case& run, const Trouble& trouble, const LogReading* log);

/// A container that was still downloading, loading or compiling, with the time that it would have needed.
std::optional<Lead> still_loading(const Case& run, const Trouble& trouble, const LogReading* log);

}  // namespace rca::diagnosis
