#pragma once

#include "net/url.hpp"

namespace rca::github {

struct Token {
  std::string value;   ///< "" if none was found
  std::string source;  ///< where it came from, or else where to put one
};

/// The token for this API, as gh finds it: from the environment, then from gh's login for that host.
/// The environment's tokens go only to github.com and to a host that the user chose: `is_chosen`, or named in the
/// environment. So a pasted address can't draw them elsewhere. Throws UsageError for a value that can't be a token.
Token find_token(const Url& api, bool is_chosen);

}  // namespace rca::github
