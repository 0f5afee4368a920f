#pragma once

#include "net/url.hpp"

#include <cstdint>
#include <map>

// The ways in which people name a repository, a run and a GitHub server.
namespace rca::github {

constexpr std::string_view k_public_host = "github.com";

struct RepositoryName {
  std::string host;  ///< "" if none was named
  std::string name;  ///< OWNER/NAME
};

struct RunAddress {
  RepositoryName repository;
  std::int64_t run_id = 0;
  int attempt = 0;  ///< 0: the latest
};

/// OWNER/NAME, HOST/OWNER/NAME, or an https or ssh address that git could clone.
std::optional<RepositoryName> parse_repository(std::string_view text);

/// https://HOST/OWNER/NAME/actions/runs/ID, perhaps with /attempts/N or /job/ID after it.
std::optional<RunAddress> parse_run_url(std::string_view text);

/// Of a clone's remotes, by name: upstream, github, origin or else the first, as gh chooses.
std::optional<RepositoryName> repository_among(const std::map<std::string, std::string>& remotes);

/// Without a final slash. Throws UsageError for an address that is neither HTTPS nor loopback.
Url checked_api_url(const std::string& text);

std::string api_url_of_host(const std::string& host);
/// The reverse: the name under which gh knows the server.
std::string host_of_api(const Url& api);

struct Token {
  std::string value;   ///< "" if none was found
  std::string source;  ///< where it came from, or else where to put one
};

/// The token for this API, as gh finds it: from the environment, then from gh's login for that host.
/// The environment's tokens go only to github.com and to a host that the user chose: `is_chosen`, or named in the
/// environment. So a pasted address can't draw them elsewhere. Throws UsageError for a value that can't be a token.
Token find_token(const Url& api, bool is_chosen);

}  // namespace rca::github
