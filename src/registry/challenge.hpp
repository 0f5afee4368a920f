#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rca::registry {

/// Where a registry sends its callers for a token.
struct Challenge {
  std::string realm;
  std::string service;
  std::string scope;
};

/// The Bearer challenge of a WWW-Authenticate header, which may hold others too. Empty if none names a realm.
std::optional<Challenge> parse_bearer_challenge(std::string_view header);

}  // namespace rca::registry
