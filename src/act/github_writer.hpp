#pragma once

#include "act/issue_plan.hpp"
#include "act/rerun_plan.hpp"
#include "github/client.hpp"

namespace rca::act {

/// The write after `work`, which finds it done and may say otherwise. An Error makes it a failed one.
Write with_outcome(Write write, const std::function<void(Write&)>& work);

/// Carries out planned steps. A write without a clear answer is tried once more, and only after a reading has shown
/// that it did not happen. What GitHub does to a write is in the result, and is never thrown.
class GitHubWriter {
 public:
  /// `settling_time` passes before that reading, since GitHub may still be at work on the write.
  GitHubWriter(github::Client& client, Strings authors, github::Milliseconds settling_time = Seconds{2})
      : m_client(client), m_authors(std::move(authors)), m_settling_time(settling_time) {}

  /// Open and closed ones. Throws ApiError.
  std::vector<FiledIssue> filed_issues(const std::string& repository);

  Write carry_out(const RerunStep& step);
  Write carry_out(const IssueStep& step);

 private:
  void write_once(const std::function<void()>& write, const std::function<bool()>& has_happened) const;
  void open_issue(Write& write, const github::IssueEdit& edit);
  const Strings& trusted_authors();

  github::Client& m_client;
  Strings m_authors;  // the config's, until trusted_authors adds the others
  bool m_knows_account = false;
  std::string m_refusal_to_open;  // set once a new issue proves to be one that could not be found again
  github::Milliseconds m_settling_time;
};

}  // namespace rca::act
