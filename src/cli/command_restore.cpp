#include "act/restore.hpp"
#include "cli/commands.hpp"
#include "cli/open_sources.hpp"
#include "cli/output.hpp"
#include "support/inert.hpp"
#include "support/output_file.hpp"

#include <fmt/format.h>

namespace rca::cli {

int run_restore(const Options& options, sync::Context& context) {
  const fs::path file = history_path(options);
  if (is_taken(file) && !fs::exists(file)) {
    throw UsageError(
        fmt::format("{} is a link that leads nowhere; name the file itself with --history", file.string()));
  }
  const Connection connection = connect(options, context);
  if (options.repositories.size() > 1) {
    throw UsageError("history restore takes one --repo: the one whose workflow uploads the history");
  }
  const std::string& repository = connection.repositories.front();
  const std::string name = options.artifact.empty() ? act::k_history_artifact : options.artifact;
  const act::Restored restored = act::restore_history(*connection.client, repository, name, file, context);
  for (const std::string& note : restored.passed_over) {
    tell(note);
  }
  print(without_workflow_commands(
      restored.run_id != 0
          ? fmt::format("Restored {} from run {} of {}\n", file.string(), restored.run_id, repository)
          : fmt::format("{} has no usable artifact named {}; the next look-back rebuilds what GitHub still has\n",
                        repository, name)));
  return k_exit_reported;
}

}  // namespace rca::cli
