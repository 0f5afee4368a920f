#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rca {

/// An http or https address.
struct Url {
  std::string scheme;
  std::string host;  ///< in lower case
  std::string port;  ///< "" for the scheme's own
  std::string path;
  std::string query;

  std::string authority() const { return port.empty() ? host : host + ":" + port; }
  std::string origin() const { return scheme + "://" + authority(); }
  std::string text() const { return origin() + path + (query.empty() ? "" : "?" + query); }
  bool is_loopback() const;
  /// HTTPS, or plain HTTP that stays on this machine.
  bool is_private() const { return scheme == "https" || is_loopback(); }
};

/// Empty for anything but http and https, and for an address that holds a user or a password.
std::optional<Url> parse_url(std::string_view text);
/// A Location or Link header's address, which may be relative.
std::optional<Url> resolve_url(const Url& base, std::string_view reference);
/// Percent-encodes all but letters, digits and "-._~".
std::string url_encode(std::string_view text);

}  // namespace rca
