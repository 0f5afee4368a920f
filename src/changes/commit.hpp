#pragma once

#include "redaction/redactor.hpp"

namespace rca::changes {

/// What one commit, or a whole range, did to a file.
struct FileChange {
  std::string path;
  std::string previous_path;  ///< of a renamed file
  Strings added;              ///< lines; none for a binary or very large change
  Strings removed;
};

/// Its texts are untrusted.
struct Commit {
  std::string sha;
  std::string subject;
  std::string author;
  std::vector<FileChange> files;  ///< none for a merge, since the commits that it brings in have them
};

/// The commits that one commit has and an earlier one lacks.
struct CommitRange {
  std::int64_t count = 0;
  std::vector<Commit> commits;  ///< newest first; those that were read
  Strings gaps;                 ///< why some commits or lines are missing
};

/// A commit's diff is searched up to these sizes of changed lines.
constexpr std::size_t k_file_change_bytes = 64 * 1024;
constexpr std::size_t k_commit_change_bytes = 512 * 1024;

/// Takes the added and removed lines of a unified diff, up to `most_bytes` of them. Returns how many bytes it took.
std::size_t take_patch(FileChange& file, std::string_view patch, std::size_t most_bytes = k_file_change_bytes);

/// A full SHA-1 or SHA-256 in lower case, which is also safe inside an address or a command.
bool is_commit_id(std::string_view text);

/// The first line of a message, or a name or path, as a report may show it.
std::string clean_label(std::string_view text, const Redactor& redactor);

/// Makes all of it fit to be stored.
void clean(FileChange& file, const Redactor& redactor);

}  // namespace rca::changes
