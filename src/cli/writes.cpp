#include "cli/writes.hpp"

#include "act/slack.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace rca::cli {

act::Request requested_writes(const Options& options, const Config& config) {
  return {.rerun = options.rerun,
          .file_issues = options.file_issues,
          .notify = options.notify,
          .dry_run = options.dry_run,
          .webhook = options.notify && !options.dry_run ? act::slack_webhook(config.slack_webhook_variable) : ""};
}

int exit_code_after(const Writes& writes, int otherwise) {
  Strings failures;
  for (const Write& write : writes) {
    if (write.state == Write::State::failed) {
      add_once(failures, write.reason);
    }
  }
  for (const std::string& failure : failures) {
    tell(failure);
  }
  return failures.empty() ? otherwise : k_exit_error;
}

}  // namespace rca::cli
