#pragma once

#include "cli/options.hpp"
#include "support/files.hpp"

#include <optional>

namespace rca::cli {

/// A file that writing NAME.txt, .md, .json and .html under --out would destroy: an input, or no earlier report.
std::optional<fs::path> file_in_the_way(const Options& options, std::string_view name);

}  // namespace rca::cli
