#pragma once

#include "read/readers.hpp"
#include "read/tests/go_events.hpp"

namespace rca::read::tests {

/// No test has failed, but the report is no pass: this states the gap, and keeps the compiler's lines as a log.
void add_unbuilt(const Unbuilt& unbuilt, const OpenFile& file, FileFacts& facts);

}  // namespace rca::read::tests
