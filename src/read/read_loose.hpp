#pragma once

#include "read/actions/run_folder.hpp"

namespace rca::read {

/// One Evidence for each job whose log is among the files, or else one for them all.
/// Throws Error if nothing is readable.
std::vector<Evidence> read_loose_files(const input::Bundle& bundle, const RunFolder& folder,
                                       const ReadOptions& options);

}  // namespace rca::read
