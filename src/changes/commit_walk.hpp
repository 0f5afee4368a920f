#pragma once

#include "changes/git.hpp"

#include <vector>

namespace rca::changes {

struct Walk {
  std::vector<git::Handle<git_commit>> commits;  ///< newest first
  bool is_cut = false;                           ///< the clone ends inside the range
};

/// What `git rev-list BASE..HEAD` lists; with no base, all that the clone has before `head`. Parents are followed by
/// hand, since before version 1.7 libgit2's own walk yields nothing in a shallow clone.
Walk walk_commits(git_repository& repository, const git_oid* base, const git_oid& head);

}  // namespace rca::changes
