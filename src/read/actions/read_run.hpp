#pragma once

#include "read/actions/run_folder.hpp"

namespace rca::read {

/// One Evidence for each leg of the run in this folder, at least one.
std::vector<Evidence> read_run(const input::Bundle& bundle, const RunFolder& folder, const ReadOptions& options);

}  // namespace rca::read
