#pragma once

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/subprocess.hpp"

#include <fmt/format.h>

namespace rca::test {

/// A repository made by the real git, in a folder that goes with this object. Each commit is an hour after the last.
class GitRepository {
 public:
  GitRepository() {
    fs::create_directory(path());
    git({"init", "-qb", "main"});
    git({"config", "uploadpack.allowFilter", "true"});
  }

  fs::path path() const { return m_folder.path() / "origin"; }

  /// Returns its output, trimmed. Throws Error if it fails.
  std::string git(Strings arguments, const fs::path& folder = {}) const {
    arguments.insert(arguments.begin(), "git");
    Strings environment = {"PATH=" + environment_variable("PATH"), "HOME=" + m_folder.path().string(),
                           "GIT_CONFIG_NOSYSTEM=1"};
    for (const char* role : {"AUTHOR", "COMMITTER"}) {
      environment.push_back(fmt::format("GIT_{}_NAME=Example", role));
      environment.push_back(fmt::format("GIT_{}_EMAIL=dev@example.com", role));
      environment.push_back(fmt::format("GIT_{}_DATE={} +0000", role, m_seconds));
    }
    const ProcessResult result = run_process(
        {.arguments = arguments, .environment = environment, .folder = (folder.empty() ? path() : folder).string()});
    if (!result.ok()) {
      throw Error(join(arguments, " ") + ": " + result.errors);
    }
    return std::string(trim(result.output));
  }

  /// Writes the file, commits it and returns the commit's id.
  std::string commit(const std::string& subject, const std::string& file, const std::string& text) {
    write_file(path() / file, text);
    move_clock(3600);
    git({"add", "-A"});
    git({"commit", "-qm", subject});
    return git({"rev-parse", "HEAD"});
  }

  void move_clock(std::int64_t seconds) { m_seconds += seconds; }

  fs::path clone(Strings options) {
    fs::path target = m_folder.path() / fmt::format("clone-{}", ++m_clones);
    options.insert(options.begin(), {"clone", "-q"});
    options.insert(options.end(), {"file://" + path().string(), target.string()});
    git(options);
    return target;
  }

 private:
  TempDir m_folder;
  std::int64_t m_seconds = 1'800'000'000;
  int m_clones = 0;
};

}  // namespace rca::test
