#pragma once

#include "evidence/run_folder.hpp"

namespace rca::evidence {

/// One Evidence for each job whose log is among the files, or else one for them all.
/// Throws Error if nothing is readable.
std::vector<Evidence> read_loose_files(const bundle::Bundle& bundle, const RunFolder& folder,
                                       const ReadOptions& options);

}  // namespace rca::evidence
