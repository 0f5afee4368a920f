#pragma once

#include "net/http.hpp"
#include "support/image_reference.hpp"

// Asks, anonymously, whether an image exists, by the OCI distribution API.
namespace rca::registry {

enum class Presence { not_asked, exists, no_such_tag, private_or_missing, no_answer };

struct Answer {
  Presence presence = Presence::not_asked;
  std::string digest;  ///< of an image that exists, where the registry gives it
  std::string why;     ///< it was not asked, or gave no answer; may hold the server's words
};

struct ClientOptions {
  Strings allowed_hosts;               ///< wildcards
  std::map<std::string, Url> mirrors;  ///< by the host that each stands in for, which is then allowed too
  std::chrono::milliseconds patience = std::chrono::seconds(10);
  std::chrono::milliseconds back_off{300};  ///< before the one repeat of a request that met a server error
};

/// Where a registry sends its callers for a token.
struct Challenge {
  std::string realm;
  std::string service;
  std::string scope;
};

/// The Bearer challenge of a WWW-Authenticate header, which may hold others too. Empty if none names a realm.
std::optional<Challenge> parse_bearer_challenge(std::string_view header);

/// Each of the form HOST=URL. Throws UsageError.
std::map<std::string, Url> parse_mirrors(const Strings& arguments);

/// Image names come from logs, and token services and redirects from servers, so every address is checked against
/// the options. Not for several threads at once.
class Client {
 public:
  explicit Client(ClientOptions options) : m_options(std::move(options)) {}

  /// Asks once for each image, and no more of a registry that could not be reached. Never throws for what a server
  /// does.
  Answer check(const std::string& image);

 private:
  struct Registry {
    std::string host;  ///< as images name it
    Url base;          ///< the address before /v2/
  };
  struct Reply {
    HttpResponse response;
    Url url;  ///< where the redirects ended
  };

  std::optional<Registry> find_registry(const std::string& host) const;
  bool may_contact(const Url& url, const Registry& registry) const;
  Reply send(const Registry& registry, const std::string& method, Url url, const std::string& token = "") const;
  std::optional<std::string> fetch_token(const Registry& registry, const Reply& refusal, const std::string& path) const;
  bool speaks_the_api(const Registry& registry, const HttpResponse& response) const;
  Answer ask(const Registry& registry, const ImageReference& image) const;

  ClientOptions m_options;
  HttpClient m_http;
  std::map<std::string, Answer> m_answers;
  std::map<std::string, Answer> m_unreachable;  ///< by host
};

}  // namespace rca::registry
