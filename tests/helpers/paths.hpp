#pragma once

#include "support/files.hpp"

namespace rca::test {

/// A path inside the project's source tree.
fs::path source_path(const fs::path& relative);

/// The built nightly-rca.
fs::path binary_path();

}  // namespace rca::test
