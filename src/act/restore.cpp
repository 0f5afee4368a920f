#include "act/restore.hpp"

#include "history/exchange.hpp"
#include "input/sources.hpp"
#include "support/files.hpp"
#include "sync/look_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace rca::act {
namespace {

constexpr int k_most_history_downloads = 3;

/// Throws Error if it holds no sound history.
void unpack_history(const fs::path& download, const fs::path& draft, const sync::Context& context) {
  input::Bundle artifact(context.config.limits);
  artifact.add(download);
  Strings names = artifact.names();
  if (names.size() > 1) {
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".db"); });
  }
  if (names.size() != 1) {
    throw Error("it should hold one history file");
  }
  artifact.read_each(names, 1, [&](std::size_t, input::ByteSource& source) { input::copy_to_file(source, draft); });
  if (history::Store(draft, history::Access::private_copy, context.catalogue).repositories().empty()) {
    throw Error("its history is empty");
  }
}

void merge_history(const fs::path& draft, const fs::path& file, const sync::Context& context) {
  const fs::path exported = draft.parent_path() / "export.jsonl";
  OutputFile output(exported);
  history::export_history(history::Store(draft, history::Access::read, context.catalogue), {},
                          [&](std::string_view line) { output.write(line); });
  history::Store store(file, history::Access::write, context.catalogue);
  std::ifstream input(exported, std::ios::binary);
  store.transaction([&] { history::import_history(store, input, "the artifact", context.redactor); });
}

bool is_from_trusted_run(github::Client& client, const github::Repository& repository,
                         const github::Artifact& artifact) {
  // What the list already tells costs no request, so uploads from pull requests can't use up the budget.
  if (artifact.run_id == 0 || artifact.is_from_fork || artifact.branch != repository.default_branch) {
    return false;
  }
  return sync::is_trusted(client.run(repository.full_name, artifact.run_id).run, repository);
}

}  // namespace

Restored restore_history(github::Client& client, const std::string& repository, const std::string& artifact_name,
                         const fs::path& file, const sync::Context& context) {
  const github::Repository home = client.repository(repository);
  std::vector<github::Artifact> artifacts = client.artifacts_named(home.full_name, artifact_name);
  std::erase_if(artifacts, [&](const github::Artifact& found) { return found.expired || found.name != artifact_name; });
  std::ranges::sort(artifacts, std::greater{},
                    [](const github::Artifact& found) { return std::pair(found.created, found.id); });

  const fs::path parent = fs::absolute(file).parent_path();
  fs::create_directories(parent);
  Restored restored;
  int downloads = 0;
  for (const github::Artifact& artifact : artifacts) {
    const auto pass_over = [&](std::string_view why) {
      restored.passed_over.push_back(fmt::format("the artifact of run {} was passed over: {}", artifact.run_id, why));
    };
    const TempDir folder(parent);
    const fs::path download = folder.path() / "artifact";
    const fs::path draft = folder.path() / "history.db";
    try {
      if (!is_from_trusted_run(client, home, artifact)) {
        pass_over("that run was not scheduled or dispatched on this repository's default branch");
        continue;
      }
      if (++downloads > k_most_history_downloads) {
        break;
      }
      const github::Downloaded got =
          client.download_artifact(home.full_name, artifact, download, context.config.limits.download_bytes);
      if (!artifact.has_digest(got.sha256)) {
        pass_over("its digest does not match");
        continue;
      }
    } catch (const github::ApiError& error) {
      if (!error.is_gone()) {
        throw;
      }
      pass_over("it is gone");
      continue;
    }
    try {
      unpack_history(download, draft, context);
    } catch (const WriteError&) {
      throw;
    } catch (const Error& error) {
      pass_over(replace_all(before(error.what(), ". "), folder.path().string() + "/", ""));
      continue;
    }
    if (fs::exists(file)) {
      merge_history(draft, file, context);
    } else {
      fs::rename(draft, file);
    }
    restored.run_id = artifact.run_id;
    break;
  }
  return restored;
}

}  // namespace rca::act
