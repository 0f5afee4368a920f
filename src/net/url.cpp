#include "net/url.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <memory>

namespace rca {
namespace {

/// Each address is relative to the one before. By libcurl's own parser, so that the host that is checked is the host
/// that is asked.
std::optional<Url> parse_in_turn(const Strings& addresses) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  for (const std::string& address : addresses) {
    if (address.empty() || address.find('\0') != std::string::npos ||
        curl_url_set(parsed.get(), CURLUPART_URL, address.c_str(), 0) != CURLUE_OK) {
      return std::nullopt;
    }
  }
  const auto part = [&](CURLUPart which, unsigned flags = 0) -> std::string {
    char* text = nullptr;
    curl_url_get(parsed.get(), which, &text, flags);
    const std::unique_ptr<char, void (*)(void*)> owner(text, curl_free);
    return text != nullptr ? text : "";
  };
  Url url{part(CURLUPART_SCHEME), to_lower(part(CURLUPART_HOST)), part(CURLUPART_PORT, CURLU_NO_DEFAULT_PORT),
          part(CURLUPART_PATH), part(CURLUPART_QUERY)};
  const bool is_web = url.scheme == "https" || url.scheme == "http";
  const bool has_login = !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty();
  return is_web && !has_login && !url.host.empty() ? std::optional(std::move(url)) : std::nullopt;
}

}  // namespace

bool Url::is_loopback() const {
  in_addr address{};
  return host == "localhost" || host == "[::1]" ||
         (inet_pton(AF_INET, host.c_str(), &address) == 1 && ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET);
}

std::optional<Url> parse_url(std::string_view text) {
  return parse_in_turn({std::string(text)});
}

std::optional<Url> resolve_url(const Url& base, std::string_view reference) {
  return parse_in_turn({base.text(), std::string(reference)});
}

std::string url_encode(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> encoded(
      curl_easy_escape(nullptr, std::string(text).c_str(), static_cast<int>(text.size())), curl_free);
  if (!encoded) {
    throw Error("a part of an address is too long");
  }
  return encoded.get();
}

}  // namespace rca
