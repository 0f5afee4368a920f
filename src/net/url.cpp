#include "net/url.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <memory>

namespace rca {
namespace {

/// libcurl's own parser, so that the host that is checked is the host that is asked.
class ParsedUrl {
 public:
  bool set(std::string_view text) {
    return text.find('\0') == std::string_view::npos &&
           curl_url_set(m_url.get(), CURLUPART_URL, std::string(text).c_str(), 0) == CURLUE_OK;
  }

  std::optional<Url> get() const {
    Url url{part(CURLUPART_SCHEME), to_lower(part(CURLUPART_HOST)), part(CURLUPART_PORT, CURLU_NO_DEFAULT_PORT),
            part(CURLUPART_PATH), part(CURLUPART_QUERY)};
    const bool is_web = url.scheme == "https" || url.scheme == "http";
    const bool has_login = !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty();
    return is_web && !has_login && !url.host.empty() ? std::optional(std::move(url)) : std::nullopt;
  }

 private:
  std::string part(CURLUPart which, unsigned flags = 0) const {
    char* text = nullptr;
    curl_url_get(m_url.get(), which, &text, flags);
    const std::unique_ptr<char, void (*)(void*)> owner(text, curl_free);
    return text != nullptr ? text : "";
  }

  std::unique_ptr<CURLU, void (*)(CURLU*)> m_url{curl_url(), curl_url_cleanup};
};

}  // namespace

std::string Url::authority() const {
  return port.empty() ? host : host + ":" + port;
}

std::string Url::origin() const {
  return scheme + "://" + authority();
}

std::string Url::text() const {
  return origin() + path + (query.empty() ? "" : "?" + query);
}

bool Url::is_loopback() const {
  in_addr address{};
  return host == "localhost" || host == "[::1]" ||
         (inet_pton(AF_INET, host.c_str(), &address) == 1 && ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET);
}

std::optional<Url> parse_url(std::string_view text) {
  ParsedUrl url;
  return url.set(text) ? url.get() : std::nullopt;
}

std::optional<Url> resolve_url(const Url& base, std::string_view reference) {
  ParsedUrl url;
  return !reference.empty() && url.set(base.text()) && url.set(reference) ? url.get() : std::nullopt;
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
