#pragma once

#include "read/logs/log_scanner.hpp"
#include "read/readers.hpp"

namespace rca::read {

/// Whether the text starts as a container runtime stores a log: "TIME stdout F text", or Docker's JSON.
bool is_runtime_log(std::string_view start);

/// Gives the scanner each line as `kubectl logs --timestamps` prints it. A long line, which the runtime stores in
/// parts, is whole again and has the number of its first part.
void scan_runtime_log(const OpenFile& file, LogScanner& scanner);

}  // namespace rca::read
