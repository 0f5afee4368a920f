#pragma once

#include "read/read.hpp"

namespace rca::read {

/// A run folder inside a bundle, or the bundle's loose files.
struct RunFolder {
  std::string root;  ///< "" or "path/"
  std::optional<Run> run;
  std::optional<std::vector<Job>> jobs;
  Strings files;  ///< below the root, without those that are read here
  Gaps gaps;

  bool is_run() const { return run || jobs; }
};

/// The run folders of a bundle, wherever they are in it; or, if it has none, one folder of all its files.
std::vector<RunFolder> find_run_folders(const input::Bundle& bundle, const Redactor& redactor);

/// One Evidence for each leg of the run in this folder, at least one.
std::vector<Evidence> read_run(const input::Bundle& bundle, const RunFolder& folder, const ReadOptions& options);

}  // namespace rca::read
