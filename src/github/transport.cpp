#include "github/transport.hpp"

#include "github/address.hpp"
#include "support/sha256.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace rca::github {
namespace {

constexpr int k_max_redirects = 5;
constexpr int k_max_rate_refusals = 4;

bool is_redirect(int status) {
  return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

}  // namespace

Transport::Transport(ClientOptions options)
    : m_options(std::move(options)),
      m_api(checked_api_url(m_options.api_url)),
      m_throttle(m_options.secondary_limit_wait, m_options.on_notice) {}

Downloaded Transport::download(const Call& call, const fs::path& file, std::int64_t max_bytes, Progress* progress) {
  // A file's address lasts a minute, so each try asks the API for a new one.
  for (int failures = 1;; ++failures) {
    HttpResponse reply = ask(call, true);
    try {
      return fetch_file(call, std::move(reply), file, max_bytes, progress);
    } catch (const HttpError& error) {
      if (error.kind() == HttpError::Kind::too_large) {
        throw;
      }
      if (error.kind() == HttpError::Kind::refused || !backs_off(failures)) {
        throw failure_of(call, ApiError::k_no_reply, error.what());
      }
    } catch (const ApiError& error) {
      if (error.is_gone() || !backs_off(failures)) {
        throw;
      }
    }
  }
}

HttpResponse Transport::ask(const Call& call, bool is_download) {
  auto url = parse_url(call.path.starts_with('/') ? m_api.text() + call.path : call.path);
  for (int redirects = 0; redirects <= k_max_redirects; ++redirects) {
    if (!url || url->origin() != m_api.origin()) {
      throw failure_of(call, ApiError::k_no_reply, "GitHub points to another host, which is not given the token");
    }
    HttpResponse response = ask_until_answered(call, *url);
    if (response.ok() || (response.status == k_not_modified && !call.etag.empty())) {
      return response;
    }
    const bool keeps_method = call.method == "GET" || response.status == 307 || response.status == 308;
    if (!is_redirect(response.status) || !keeps_method) {
      throw refusal_of(call, response, m_options);
    }
    url = resolve_url(*url, response.header("location"));
    // A renamed repository is a 301 within the API. An Enterprise server may keep files on the API's own host.
    if (is_download && url && (response.status == 302 || url->origin() != m_api.origin())) {
      response.headers["location"] = url->text();
      return response;
    }
  }
  throw failure_of(call, ApiError::k_no_reply, "too many redirects");
}

HttpResponse Transport::ask_until_answered(const Call& call, const Url& url) {
  const bool is_read = call.method == "GET";
  for (int failures = 0, refusals = 0;;) {
    try {
      HttpResponse response = ask_once(call, url);
      if (m_throttle.is_refusal(response, refusals)) {
        if (++refusals >= k_max_rate_refusals) {
          throw failure_of(call, 429, "GitHub's rate limit did not lift");
        }
      } else if (!is_read || (response.status < 500 && response.status != 408) || !backs_off(++failures)) {
        return response;
      }
    } catch (const HttpError& error) {
      const bool may_repeat =
          error.kind() == HttpError::Kind::unreachable || (is_read && error.kind() == HttpError::Kind::interrupted);
      if (!may_repeat || !backs_off(++failures)) {
        throw failure_of(call, ApiError::k_no_reply, error.what());
      }
    }
  }
}

HttpResponse Transport::ask_once(const Call& call, const Url& url) {
  HttpRequest request{.method = call.method,
                      .url = url.text(),
                      .headers = {"Accept: " + call.accept, "X-GitHub-Api-Version: 2022-11-28"},
                      .body = call.body,
                      .patience = m_options.patience};
  if (!m_options.token.empty()) {
    request.headers.push_back("Authorization: Bearer " + m_options.token);
  }
  if (!call.etag.empty()) {
    request.headers.push_back("If-None-Match: " + printable(call.etag));
  }
  if (const std::int64_t reserve = m_reserve; reserve != k_no_share && spare_requests(reserve).value_or(1) <= 0) {
    throw BudgetExhausted("this command has spent its share of the hour's GitHub requests");
  }
  if (call.method != "GET") {
    request.headers.emplace_back("Content-Type: application/json");
    m_throttle.space_write(m_api.is_loopback() ? Milliseconds(0) : m_options.write_interval);
  }
  m_throttle.wait_for_turn();
  return m_http.send(request);
}

Downloaded Transport::fetch_file(const Call& call, HttpResponse reply, const fs::path& file, std::int64_t max_bytes,
                                 Progress* progress) const {
  OutputFile output(file);
  Sha256 digest;
  std::int64_t bytes = 0;
  const auto save = [&](std::string_view piece) {
    output.write(piece);
    digest.add(piece);
    bytes += std::ssize(piece);
    if (progress != nullptr) {
      progress->add_bytes(std::ssize(piece));
    }
  };
  std::optional<Url> url = m_api;
  for (int redirects = 0; is_redirect(reply.status) && redirects <= k_max_redirects; ++redirects) {
    url = resolve_url(*url, reply.header("location"));
    if (!url || (url->is_loopback() && !m_api.is_loopback())) {
      throw HttpError(HttpError::Kind::refused, "GitHub points to an address that is not followed");
    }
    reply = m_http.send({.url = url->text(), .max_bytes = max_bytes, .patience = m_options.patience, .sink = save});
  }
  if (!reply.ok()) {
    throw failure_of(call, reply.status, fmt::format("{} answered {}", url->authority(), reply.status));
  }
  save(reply.body);  // of a server that answers with the file itself
  return {bytes, digest.finish()};
}

bool Transport::backs_off(int failures) const {
  if (failures >= m_options.tries) {
    return false;
  }
  std::this_thread::sleep_for(m_options.first_back_off * (1 << std::min(failures - 1, 8)));
  return true;
}

}  // namespace rca::github
