#pragma once

#include "net/url.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace rca {

struct HttpRequest {
  std::string method = "GET";
  std::string url;
  Strings headers;  ///< "Name: value"
  std::string body;
  std::int64_t max_bytes = 64 * k_mebibyte;
  /// The longest time to connect, and in whole seconds the longest without data. The whole has no limit.
  std::chrono::milliseconds patience = std::chrono::seconds(30);
  /// If set, takes the body of a 2xx reply in pieces, as it was sent. What it throws ends the request and is rethrown.
  std::function<void(std::string_view)> sink;
};

struct HttpResponse {
  int status = 0;
  std::map<std::string, std::string> headers;  ///< by lower-case name; repeated ones are joined with ", "
  std::string body;

  bool ok() const { return status >= 200 && status < 300; }
  /// "" if absent.
  std::string header(const std::string& lower_case_name) const { return value_at(headers, lower_case_name); }
};

/// No whole reply came. The message names the host alone, since a path or query may be a secret.
class HttpError : public Error {
 public:
  enum class Kind {
    unreachable,  ///< nothing was sent
    interrupted,  ///< cut or stalled: the server may have acted
    refused,      ///< a bad address or certificate: trying again won't help
    too_large,
  };

  HttpError(Kind kind, const std::string& message) : Error(message), m_kind(kind) {}
  Kind kind() const { return m_kind; }

 private:
  Kind m_kind;
};

/// Sends each request once and follows no redirect. Keeps connections open, and is safe across threads.
/// Plain HTTP goes to loopback only. Proxies and CA settings come from the environment; loopback is never proxied.
class HttpClient {
 public:
  /// Any status is a reply. Adds a User-Agent. Throws HttpError.
  HttpResponse send(const HttpRequest& request) const;

 private:
  using Handle = std::unique_ptr<void, void (*)(void*)>;

  Handle take_handle() const;

  mutable std::mutex m_mutex;
  mutable std::vector<Handle> m_idle;  ///< each with its open connections
};

}  // namespace rca
