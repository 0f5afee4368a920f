#pragma once

#include "changes/commit.hpp"
#include "support/files.hpp"
#include "support/time.hpp"

#include <map>

struct git_repository;

namespace rca::changes {

/// The newest commits of a longer range are read.
constexpr std::size_t k_most_cloned_commits = 1000;

/// A local clone: full, bare, shallow, partial or sparse. It is only read, and nothing is fetched.
class Clone {
 public:
  /// Throws Error, with advice, if it can't be opened.
  explicit Clone(const fs::path& folder);
  ~Clone();
  Clone(const Clone&) = delete;
  Clone& operator=(const Clone&) = delete;

  /// What the clone lacks of it is a gap. `base_seen` is a time at which `base` was the branch's head: it bounds the
  /// range where a shallow clone lacks `base`.
  CommitRange range(const std::string& base, const std::string& head, Time base_seen) const;

  /// The file's content at that commit, or "" if it has no such file. Empty if the clone can't tell.
  std::optional<std::string> file(const std::string& sha, const std::string& path) const;

 private:
  git_repository* m_repository = nullptr;
};

/// The address of each remote of the checkout around this folder, or around the current one for "". None outside one.
std::map<std::string, std::string> remotes_of_checkout(const fs::path& folder);

}  // namespace rca::changes
