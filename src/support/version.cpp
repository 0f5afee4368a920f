#include "support/version.hpp"

namespace rca {

std::string_view version() {
  return RCA_VERSION;
}

}  // namespace rca
