#pragma once

#include <git2.h>

#include <memory>
#include <vector>

// What libgit2 lacks: owning handles, and a walk. For this folder's own sources only.
namespace rca::changes::git {

struct Free {
  void operator()(git_repository* repository) const { git_repository_free(repository); }
  void operator()(git_remote* remote) const { git_remote_free(remote); }
  void operator()(git_commit* commit) const { git_commit_free(commit); }
  void operator()(git_tree* tree) const { git_tree_free(tree); }
  void operator()(git_diff* diff) const { git_diff_free(diff); }
  void operator()(git_patch* patch) const { git_patch_free(patch); }
  void operator()(git_tree_entry* entry) const { git_tree_entry_free(entry); }
  void operator()(git_blob* blob) const { git_blob_free(blob); }
};

template <typename T>
using Handle = std::unique_ptr<T, Free>;

/// Calls a function that returns its result through its first parameter. Null if it fails.
template <typename T, typename... Parameters, typename... Arguments>
Handle<T> get(int (*function)(T**, Parameters...), Arguments... arguments) {
  T* result = nullptr;
  return Handle<T>(function(&result, arguments...) == 0 ? result : nullptr);
}

struct Walk {
  std::vector<Handle<git_commit>> commits;  ///< newest first
  bool is_cut = false;                      ///< the clone ends inside the range
};

/// What `git rev-list BASE..HEAD` lists; with no base, all that the clone has before `head`. Parents are followed by
/// hand, since before version 1.7 libgit2's own walk yields nothing in a shallow clone.
Walk walk_commits(git_repository& repository, const git_oid* base, const git_oid& head);

}  // namespace rca::changes::git
