#pragma once

#include "model/diagnosis.hpp"

namespace rca {

struct SuspectCommit {
  std::string sha;
  std::string subject;
  std::string author;
  std::string reason;  ///< why it ranks where it does
  Strings paths;       ///< those that made it a suspect
};

struct ImageChange {
  std::string image;  ///< its name, without tag or excerpt
  std::string old_tag;
  std::string new_tag;
  std::string old_digest;
  std::string new_digest;
};

/// A reusable workflow, or a repository that the job cloned, that ran at another commit.
struct WorkflowChange {
  std::string path;
  std::string old_sha;
  std::string new_sha;
  bool is_clone = false;  ///< `path` is then the repository's name
};

/// What differs from the lane's last pass.
struct Changes {
  std::int64_t commits_in_range = 0;
  std::vector<SuspectCommit> suspect_commits;  ///< likeliest first
  Strings owners;                              ///< from the guide's OWNERS file
  std::vector<WorkflowChange> workflow_changes;
  std::vector<ImageChange> image_changes;
  std::vector<Citation> new_lines;  ///< most telling first
  Strings gaps;
};

}  // namespace rca
