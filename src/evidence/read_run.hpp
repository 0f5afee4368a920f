#pragma once

#include "evidence/run_folder.hpp"

namespace rca::evidence {

/// One Evidence for each leg of the run in this folder, at least one.
std::vector<Evidence> read_run(const bundle::Bundle& bundle, const RunFolder& folder, const ReadOptions& options);

}  // namespace rca::evidence
