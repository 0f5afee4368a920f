#pragma once

#include "github/error.hpp"
#include "github/throttle.hpp"
#include "net/http.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

#include <atomic>

namespace rca::github {

struct ClientOptions {
  std::string api_url;
  std::string token;         ///< "" for none
  std::string token_source;  ///< for messages, such as "GH_TOKEN"
  /// Told of each long wait, from any thread.
  std::function<void(const std::string&)> on_notice;

  int tries = 5;
  Milliseconds first_back_off{250};  ///< doubled after each failed try
  Milliseconds patience = Seconds(30);
  Milliseconds secondary_limit_wait = Seconds(60);  ///< where GitHub names none; doubled each time
  Milliseconds write_interval = Seconds(1);         ///< as GitHub asks; not kept on loopback
};

struct Call {
  std::string method = "GET";
  std::string path;  ///< below the API's address with its query, or a whole address that the API gave
  std::string body;
  std::string subject;     ///< for messages: "run 7 of a/b"
  std::string permission;  ///< the one that it needs: "actions: read"
  std::string accept = "application/vnd.github+json";
  std::string etag;  ///< of an earlier reply; the answer may then be k_not_modified
};

constexpr int k_not_modified = 304;

struct Downloaded {
  std::int64_t bytes = 0;
  std::string sha256;  ///< in hex
};

/// The error for a reply that is no success: what was asked, what GitHub said, and which token or permission is wanted.
ApiError refusal_of(const Call& call, const HttpResponse& response, const ClientOptions& options);

/// "cannot read SUBJECT: PROBLEM", or "cannot write".
ApiError failure_of(const Call& call, int status, std::string_view problem);

/// The rules that all calls share: the token, redirects, retries and rate limits. Safe across threads.
class Transport {
 public:
  /// Throws UsageError for an address that is neither HTTPS nor loopback.
  explicit Transport(ClientOptions options);

  /// A 2xx reply, or else throws ApiError. A write is repeated only where it is known not to have happened.
  HttpResponse send(const Call& call) { return ask(call, false); }
  /// Follows the API's redirect without the token and saves the body. Throws HttpError past `max_bytes`.
  Downloaded download(const Call& call, const fs::path& file, std::int64_t max_bytes, Progress* progress);

  /// Of the hourly budget. Empty before the first reply, and where the server sets no limit.
  std::optional<std::int64_t> remaining_budget() const { return m_throttle.remaining(); }
  /// What a command that can resume may still spend. Other workflows share the budget, so that is half of it in all,
  /// and never its last `reserve` requests. Room is left for the writes that follow. Empty where there is no limit.
  std::optional<std::int64_t> spare_requests(std::int64_t reserve) const { return m_throttle.spare(reserve); }
  /// While it is set, a read for which no request is spare throws BudgetExhausted.
  void keep_within_share(std::optional<std::int64_t> reserve) { m_reserve = reserve.value_or(k_no_share); }
  /// A spent hourly budget whose reset is further off throws BudgetExhausted. At first every reset is waited for.
  void set_longest_wait(Seconds wait) { m_throttle.set_longest_wait(wait); }

 private:
  static constexpr std::int64_t k_no_share = -1;

  /// A 2xx reply, or for a download also the redirect to its file.
  HttpResponse ask(const Call& call, bool is_download);
  HttpResponse ask_until_answered(const Call& call, const Url& url);
  HttpResponse ask_once(const Call& call, const Url& url);
  Downloaded fetch_file(const Call& call, HttpResponse reply, const fs::path& file, std::int64_t max_bytes,
                        Progress* progress) const;
  bool backs_off(int failures) const;

  ClientOptions m_options;
  Url m_api;
  HttpClient m_http;
  Throttle m_throttle;
  std::atomic<std::int64_t> m_reserve = k_no_share;
};

}  // namespace rca::github
