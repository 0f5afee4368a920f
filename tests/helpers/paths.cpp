#include "helpers/paths.hpp"

namespace rca::test {

fs::path source_path(const fs::path& relative) {
  return fs::path(RCA_SOURCE_DIR) / relative;
}

fs::path binary_path() {
  return fs::path(RCA_BINARY_DIR) / "nightly-rca";
}

}  // namespace rca::test
