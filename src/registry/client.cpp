#include "registry/client.hpp"

#include "support/json.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace rca::registry {
namespace {

constexpr int k_most_redirects = 5;

// A registry answers 404 for an image whose type is not listed here.
constexpr const char* k_accept =
    "Accept: application/vnd.oci.image.index.v1+json, application/vnd.oci.image.manifest.v1+json, "
    "application/vnd.docker.distribution.manifest.list.v2+json, application/vnd.docker.distribution.manifest.v2+json, "
    "application/json";

bool is_denial(const HttpResponse& response) {
  return response.status == 401 || response.status == 403;
}

Url below(Url base, const std::string& path) {
  if (!base.path.ends_with('/')) {
    base.path += '/';
  }
  base.path += path;
  return base;
}

void add_parameter(Url& url, std::string_view name, const std::string& value) {
  if (!value.empty()) {
    url.query += fmt::format("{}{}={}", url.query.empty() ? "" : "&", name, url_encode(value));
  }
}

std::string token_in(const std::string& body) {
  static const Regex k_fits_a_header("[!-~]+");
  const Json json = parse_json(body);
  std::string token = json_string(json, "token");
  if (token.empty()) {
    token = json_string(json, "access_token");
  }
  return k_fits_a_header.matches_all_of(token) ? token : "";
}

}  // namespace

std::map<std::string, Url> parse_mirrors(const Strings& arguments) {
  std::map<std::string, Url> mirrors;
  for (const std::string& argument : arguments) {
    const ImageReference sample = parse_image(fmt::format("{}/a/b", before(argument, "=")));
    const auto url = parse_url(after(argument, "="));
    if (!sample.is_valid() || sample.path != "a/b" || !url) {
      // The argument is not quoted, since an address may hold a password.
      throw UsageError("--registry-mirror takes HOST=URL with no password, such as ghcr.io=https://mirror.example.com");
    }
    if (!url->is_private()) {
      throw UsageError(fmt::format("--registry-mirror: use https for {}; plain HTTP is for loopback only", url->host));
    }
    mirrors[sample.host] = *url;
  }
  return mirrors;
}

Answer Client::check(const std::string& image) {
  const ImageReference reference = parse_image(image);
  if (!reference.is_valid()) {
    return {.why = "it is not a valid image reference"};
  }
  const auto registry = find_registry(reference.host);
  if (!registry) {
    return {.why = fmt::format("{} is not among the config's `registries`", reference.host)};
  }
  if (m_answers.contains(image)) {
    return m_answers[image];
  }
  if (m_unreachable.contains(reference.host)) {
    return m_unreachable[reference.host];
  }
  try {
    return m_answers[image] = ask(*registry, reference);
  } catch (const HttpError& error) {
    return m_unreachable[reference.host] = {.presence = Presence::no_answer, .why = error.what()};
  } catch (const Error& error) {
    return m_answers[image] = {.presence = Presence::no_answer, .why = error.what()};
  }
}

std::optional<Client::Registry> Client::find_registry(const std::string& host) const {
  if (const auto mirror = m_options.mirrors.find(host); mirror != m_options.mirrors.end()) {
    return Registry{host, mirror->second};
  }
  auto base = parse_url("https://" + (host == "docker.io" ? "registry-1.docker.io" : host));
  if (!base || !matches_any_glob(m_options.allowed_hosts, host)) {
    return std::nullopt;
  }
  base->scheme = base->is_loopback() ? "http" : "https";  // as container runtimes assume
  return Registry{host, *base};
}

bool Client::may_contact(const Url& url, const Registry& registry) const {
  if (url.origin() == registry.base.origin()) {
    return true;
  }
  if (url.is_loopback() && !registry.base.is_loopback()) {
    return false;
  }
  const bool is_known = url.host == registry.base.host || url.host.ends_with("." + registry.host) ||
                        matches_any_glob(m_options.allowed_hosts, url.authority());
  return is_known && url.is_private();
}

Client::Reply Client::send(const Registry& registry, const std::string& method, Url url,
                           const std::string& token) const {
  const std::string token_origin = url.origin();
  for (int redirects = 0; redirects <= k_most_redirects; ++redirects) {
    if (!may_contact(url, registry)) {
      throw Error(fmt::format("it points to {}, which is not an HTTPS host among the config's `registries`",
                              shorten(url.origin(), 100)));
    }
    HttpRequest request{.method = method,
                        .url = url.text(),
                        .headers = {k_accept},
                        .max_bytes = 4 * k_mebibyte,
                        .patience = m_options.patience};
    if (!token.empty() && url.origin() == token_origin) {
      request.headers.push_back("Authorization: Bearer " + token);
    }
    HttpResponse response = m_http.send(request);
    if (response.status >= 500) {
      std::this_thread::sleep_for(m_options.back_off);
      response = m_http.send(request);
    }
    const bool is_redirect = response.status >= 300 && response.status < 400;
    const auto next = is_redirect ? resolve_url(url, response.header("location")) : std::nullopt;
    if (!next) {
      return {std::move(response), std::move(url)};
    }
    url = *next;
  }
  throw Error("it redirects too often");
}

/// Empty if anonymous callers are refused.
std::optional<std::string> Client::fetch_token(const Registry& registry, const Reply& refusal,
                                               const std::string& path) const {
  const auto challenge = parse_bearer_challenge(refusal.response.header("www-authenticate"));
  if (!challenge) {
    return std::nullopt;
  }
  auto realm = parse_url(challenge->realm);
  if (!realm) {
    throw Error("its token service has no valid address");
  }
  // After a redirect the repository may have another name, which only the challenge knows.
  const bool asks_only_to_pull = challenge->scope.starts_with("repository:") && challenge->scope.ends_with(":pull") &&
                                 !contains(challenge->scope, " ");
  add_parameter(*realm, "service", challenge->service);
  add_parameter(*realm, "scope", asks_only_to_pull ? challenge->scope : fmt::format("repository:{}:pull", path));

  const HttpResponse response = send(registry, "GET", *realm).response;
  if (is_denial(response)) {
    return std::nullopt;
  }
  if (!response.ok()) {
    throw Error(fmt::format("its token service answered {}", response.status));
  }
  try {
    if (std::string token = token_in(response.body); !token.empty()) {
      return token;
    }
  } catch (const Error&) {
    throw Error("its token service did not answer in JSON");
  }
  throw Error("its token service gave no token");
}

/// Any web server answers 200 or 404, and that must not pass for a word on the image.
bool Client::speaks_the_api(const Registry& registry, const HttpResponse& response) const {
  const auto is_of_the_api = [](const HttpResponse& reply) {
    return !reply.header("docker-distribution-api-version").empty() || !reply.header("docker-content-digest").empty() ||
           !reply.header("content-type").starts_with("text/");
  };
  if (is_of_the_api(response)) {
    return true;
  }
  const HttpResponse root = send(registry, "GET", below(registry.base, "v2/")).response;
  return root.status == 401 || (root.ok() && is_of_the_api(root));
}

Answer Client::ask(const Registry& registry, const ImageReference& image) const {
  const std::string& version = image.digest.empty() ? image.tag : image.digest;
  // Docker Hub counts a GET as a pull, and a HEAD not.
  Reply reply = send(registry, "HEAD", below(registry.base, fmt::format("v2/{}/manifests/{}", image.path, version)));
  if (reply.response.status == 401) {
    if (const auto token = fetch_token(registry, reply, image.path)) {
      reply = send(registry, "HEAD", reply.url, *token);
    }
  }

  const HttpResponse& response = reply.response;
  if (is_denial(response)) {
    return {Presence::private_or_missing};
  }
  if (response.status != 200 && response.status != 404) {
    throw Error(fmt::format("it answered {}", response.status));
  }
  if (!speaks_the_api(registry, response)) {
    throw Error(fmt::format("{} does not answer as a registry does", registry.base.origin()));
  }
  return response.ok() ? Answer{Presence::exists, response.header("docker-content-digest")}
                       : Answer{Presence::no_such_tag};
}

std::optional<Challenge> parse_bearer_challenge(std::string_view header) {
  // A scheme's name alone, or a parameter with its quoted or bare value.
  static const Regex k_item(R"re(([\w-]+)(?:\s*(=)\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?)re");
  static const Regex k_escape(R"(\\(.))");

  std::map<std::string, std::string> parameters;
  bool is_bearer = false;
  for (const Groups& item : k_item.search_all(header)) {
    if (item[2].empty()) {
      is_bearer = to_lower(item[1]) == "bearer";
    } else if (is_bearer) {
      parameters.emplace(to_lower(item[1]), k_escape.replace_all(item[3].empty() ? item[4] : item[3], "\\1"));
    }
  }
  if (parameters["realm"].empty()) {
    return std::nullopt;
  }
  return Challenge{parameters["realm"], parameters["service"], parameters["scope"]};
}

}  // namespace rca::registry
