#pragma once

#include "read/readers.hpp"

namespace rca::read {

/// Manifests, scripts and pages quote errors that never happened.
bool is_source_text(const std::string& name);

/// Reads what any program printed: a log, kubectl's output, or both in turn.
FileFacts read_output(const OpenFile& file);

}  // namespace rca::read
