#include "changes/clone.hpp"

#include "changes/git.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace rca::changes {
namespace {

constexpr std::string_view k_unshallow_advice = "Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.";

void start_libgit2() {
  [[maybe_unused]] static const int k_started = [] {
    git_libgit2_init();
    // Sparse and partial clones don't open until these are named. Neither changes how objects are read.
    std::array extensions = {"worktreeconfig", "partialclone"};
    return git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
  }();
}

std::string why_not_opened(int code, const fs::path& folder) {
  const git_error* error = git_error_last();
  const std::string message = error != nullptr && error->message != nullptr ? error->message : "no reason given";
  if (code == GIT_EOWNER || contains(message, "safe.directory")) {
    return fmt::format("it belongs to another user. If you trust it, run `git config --global --add safe.directory {}`",
                       shell_quote(fs::absolute(folder).lexically_normal().string()));
  }
  return code == GIT_ENOTFOUND ? "it is not the top folder of a git repository" : message;
}

git::Handle<git_commit> find_commit(git_repository* repository, const std::string& sha) {
  git_oid id{};
  if (!is_commit_id(sha) || git_oid_fromstr(&id, sha.c_str()) != 0) {
    return nullptr;
  }
  return git::get(git_commit_lookup, repository, &id);
}

/// Null where the clone lacks the parent or a tree.
git::Handle<git_diff> diff_of(git_repository* repository, const git_commit* commit) {
  const bool is_root = git_commit_parentcount(commit) == 0 && git_repository_is_shallow(repository) != 1;
  const auto parent = git::get(git_commit_parent, commit, 0U);
  const auto old_tree = parent ? git::get(git_commit_tree, parent.get()) : nullptr;
  const auto new_tree = git::get(git_commit_tree, commit);
  if (!new_tree || (!old_tree && !is_root)) {
    return nullptr;
  }
  git_diff_options options{};
  git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
  options.context_lines = 0;
  options.max_size = k_mebibyte;
  auto diff = git::get(git_diff_tree_to_tree, repository, old_tree.get(), new_tree.get(), &options);
  if (diff) {
    // A moved file changes none of its lines. Exact matches are found without the files' contents.
    git_diff_find_options renames{};
    git_diff_find_options_init(&renames, GIT_DIFF_FIND_OPTIONS_VERSION);
    renames.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_EXACT_MATCH_ONLY;
    git_diff_find_similar(diff.get(), &renames);
  }
  return diff;
}

/// Empty where the clone lacks the file's content.
std::optional<std::string> patch_of(git_diff* diff, std::size_t index) {
  git_patch* made = nullptr;
  if (git_patch_from_diff(&made, diff, index) != 0) {
    return std::nullopt;
  }
  const git::Handle<git_patch> patch(made);
  git_buf buffer{};
  std::string text = patch && git_patch_to_buf(&buffer, patch.get()) == 0 ? std::string(buffer.ptr, buffer.size) : "";
  git_buf_dispose(&buffer);
  return text;
}

/// How much of a commit the clone has.
enum class Held { subject, paths, lines };

Held read_files(git_repository* repository, const git_commit* source, Commit& commit) {
  if (git_commit_parentcount(source) > 1) {
    return Held::lines;
  }
  const auto diff = diff_of(repository, source);
  if (!diff) {
    return Held::subject;
  }
  Held held = Held::lines;
  std::size_t room = k_commit_change_bytes;
  for (std::size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
    const git_diff_delta& delta = *git_diff_get_delta(diff.get(), i);
    FileChange& file = commit.files.emplace_back(FileChange{delta.new_file.path});
    if (delta.status == GIT_DELTA_RENAMED) {
      file.previous_path = delta.old_file.path;
    } else if (room >= k_file_change_bytes) {
      const auto patch = patch_of(diff.get(), i);
      room -= take_patch(file, patch.value_or(""));
      if (!patch) {
        held = Held::paths;
      }
    }
  }
  return held;
}

void read_commits(git_repository* repository, const git::Walk& walk, CommitRange& range) {
  range.count = std::ssize(walk.commits);
  std::map<Held, std::int64_t> counts;
  for (std::size_t i = 0; i < std::min(walk.commits.size(), k_most_cloned_commits); ++i) {
    const git_commit* source = walk.commits[i].get();
    Commit commit{git_oid_tostr_s(git_commit_id(source)), std::string(before(git_commit_message(source), "\n")),
                  git_commit_author(source)->name};
    ++counts[read_files(repository, source, commit)];
    range.commits.push_back(std::move(commit));
  }
  if (walk.is_cut) {
    range.gaps.push_back(fmt::format("The clone is shallow and holds only {} of the range since the last pass. {}",
                                     plural(range.count, "commit"), k_unshallow_advice));
  } else if (counts[Held::subject] > 0) {
    range.gaps.push_back(fmt::format("The clone lacks the trees of {}, so what they changed is not known.",
                                     plural(counts[Held::subject], "commit")));
  }
  if (counts[Held::paths] > 0) {
    range.gaps.push_back(fmt::format("The clone is partial: for {} only the changed paths are known, not the lines.",
                                     plural(counts[Held::paths], "commit")));
  }
  if (walk.commits.size() > k_most_cloned_commits) {
    range.gaps.push_back(
        fmt::format("Of {} commits only the newest {} were read.", range.count, k_most_cloned_commits));
  }
}

}  // namespace

Clone::Clone(const fs::path& folder) {
  start_libgit2();
  const int code = git_repository_open_ext(&m_repository, folder.c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
  if (code != 0) {
    throw Error(fmt::format("The clone {} was not read: {}.", folder.string(), why_not_opened(code, folder)));
  }
}

Clone::~Clone() {
  git_repository_free(m_repository);
}

CommitRange Clone::range(const std::string& base, const std::string& head, Time base_seen) const {
  const bool is_shallow = git_repository_is_shallow(m_repository) == 1;
  const auto base_commit = find_commit(m_repository, base);
  const auto head_commit = find_commit(m_repository, head);
  if (!head_commit || (!base_commit && !is_shallow)) {
    return {.gaps = {fmt::format("The clone lacks commit {}. {}", (head_commit ? base : head).substr(0, 12),
                                 is_shallow ? k_unshallow_advice
                                            : "Run `git fetch`, and check that it is a clone of "
                                              "this repository.")}};
  }
  git::Walk walk = git::walk_commits(*m_repository, base_commit ? git_commit_id(base_commit.get()) : nullptr,
                                     *git_commit_id(head_commit.get()));
  if (!base_commit) {
    walk.is_cut = true;
    std::erase_if(walk.commits, [&](const auto& commit) {
      return git_commit_time(commit.get()) < base_seen.time_since_epoch().count();
    });
  }
  CommitRange range;
  read_commits(m_repository, walk, range);
  return range;
}

std::optional<std::string> Clone::file(const std::string& sha, const std::string& path) const {
  const auto commit = find_commit(m_repository, sha);
  const auto tree = commit ? git::get(git_commit_tree, commit.get()) : nullptr;
  if (!tree) {
    return std::nullopt;
  }
  const auto entry = git::get(git_tree_entry_bypath, tree.get(), path.c_str());
  if (!entry) {
    const git_error* error = git_error_last();
    return error != nullptr && error->klass == GIT_ERROR_TREE ? std::optional<std::string>("") : std::nullopt;
  }
  if (git_tree_entry_type(entry.get()) != GIT_OBJECT_BLOB) {
    return "";
  }
  const auto blob = git::get(git_blob_lookup, m_repository, git_tree_entry_id(entry.get()));
  if (!blob) {
    return std::nullopt;
  }
  return std::string(static_cast<const char*>(git_blob_rawcontent(blob.get())), git_blob_rawsize(blob.get()));
}

std::map<std::string, std::string> remotes_of_checkout(const fs::path& folder) {
  start_libgit2();
  const auto repository = git::get(git_repository_open_ext, folder.empty() ? nullptr : folder.c_str(),
                                   GIT_REPOSITORY_OPEN_FROM_ENV, nullptr);
  git_strarray names{};
  if (!repository || git_remote_list(&names, repository.get()) != 0) {
    return {};
  }
  std::map<std::string, std::string> remotes;
  for (const char* const name : std::span(names.strings, names.count)) {
    const auto remote = git::get(git_remote_lookup, repository.get(), name);
    if (const char* const url = remote ? git_remote_url(remote.get()) : nullptr) {
      remotes[name] = url;
    }
  }
  git_strarray_dispose(&names);
  return remotes;
}

}  // namespace rca::changes
