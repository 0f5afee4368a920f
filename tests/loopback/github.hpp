#pragma once

#include "loopback/served.hpp"
#include "loopback/server.hpp"

#include <chrono>
#include <limits>

namespace rca::test {

enum class Fault {
  server_error,         ///< the API answers 502 with HTML
  storage_error,        ///< the storage host answers 503 with XML
  secondary_limit,      ///< 403 with retry-after: 1
  primary_limit,        ///< 403 with no budget left, and a reset within a second
  cut_download,         ///< a file stops half way
  stalled_download,     ///< a file's headers come, and then nothing
  bad_digest,           ///< a list of artifacts gives wrong digests
  read_only,            ///< a write answers 403
  lost_write_reply,     ///< a write happens, but answers 502
  stalled_write_reply,  ///< a write happens, and its reply never ends
  stale_run_list,       ///< a filtered list of runs has none
  lost_write,           ///< a write answers 502, and does not happen
};

constexpr int k_always = std::numeric_limits<int>::max();

struct LoggedRequest : Request {
  int status = 0;
  bool is_download = false;  ///< to the storage host
};

/// GitHub's REST API on 127.0.0.1, also under /api/v3, with a second port as its storage host. As at GitHub, a request
/// needs a User-Agent, pages link to /repositories/ID, a filtered list of runs ends at 1,000, and the storage host
/// refuses a token. A reply that has not changed is a 304, which is free. Everything may be changed while it serves.
class LoopbackGitHub {
 public:
  LoopbackGitHub();
  ~LoopbackGitHub();

  /// For --api-url.
  const std::string& url() const;

  /// Replaces an attempt with the same run id and number. A later attempt keeps the first one's `created`.
  void add(ServedAttempt attempt);
  void delete_run(std::int64_t run_id, const std::string& repository = k_repository);
  /// Every run folder at any depth.
  void add_folders(const fs::path& root);
  void add_commit(ServedCommit commit, const std::string& repository = k_repository);
  /// The same at every commit.
  void add_file(const std::string& path, std::string text, const std::string& repository = k_repository);
  /// Returns its number.
  std::int64_t add_issue(ServedIssue issue, const std::string& repository = k_repository);
  /// Replaces the one with its number, as an edit by a person does.
  void replace_issue(ServedIssue issue, const std::string& repository = k_repository);
  void set_default_branch(std::string branch, const std::string& repository = k_repository);

  /// Artifacts then expire by their retention, and job logs after 90 days. Until it is set, nothing expires.
  void set_now(Time time);
  /// Any other token, or none, then gets 401.
  void require_token(std::string token);
  /// The login behind /user and new issues. Without one, /user is 403 and the author is github-actions[bot].
  void set_account(std::string login);
  /// The requests left. When they are spent the API answers 403, with a reset an hour ahead.
  void set_budget(std::int64_t requests);
  /// The same, as all of an hour's requests, which replies then state too.
  void set_hourly_limit(std::int64_t requests);
  void set_latency(std::chrono::milliseconds latency);

  /// For the next `times` requests that the fault can affect and whose path holds `path_part`. A file's path on the
  /// storage host is /logs/JOB_ID or /artifacts/NAME.zip/ID.
  void inject(Fault fault, int times = 1, std::string path_part = "");
  /// The same with a reply of the test's own, from the API.
  void script(std::string path_part, Reply reply, int times = 1);
  void clear_faults();

  std::vector<LoggedRequest> requests() const;
  /// Those to the API whose path holds `path_part`.
  std::size_t count_requests(const std::string& path_part = "") const;
  /// "POST /repos/…", for each request that is no GET.
  Strings writes() const;
  void clear_requests();

  /// Oldest first.
  std::vector<ServedIssue> issues(const std::string& repository = k_repository) const;
  /// The runs whose rerun was accepted, in order. Each got a new attempt that stays queued until it is replaced.
  std::vector<std::int64_t> reruns() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> m_parts;
};

}  // namespace rca::test
