#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
#include "support/error.hpp"
#include "triage/image_check.hpp"

#include <csignal>

namespace rca::cli {
namespace {

triage::Workbench set_up(const Options& options) {
  triage::Config config = triage::load_config(options.config.empty() ? std::nullopt : std::optional(options.config));
  std::vector<fs::path> own_signatures = config.signatures;
  own_signatures.insert(own_signatures.end(), options.signatures.begin(), options.signatures.end());
  if (options.command == Command::signatures_try) {
    own_signatures.emplace_back(options.arguments.front());
  }
  // A check loads them itself, to list every problem instead of stopping at the first.
  config.signatures = options.command == Command::signatures_check ? std::vector<fs::path>() : own_signatures;
  triage::Workbench workbench = triage::make_workbench(std::move(config));
  workbench.config.signatures = std::move(own_signatures);
  workbench.threads = options.threads == 0 ? workbench.threads : options.threads;
  workbench.git_dir = options.git_dir;
  if (options.check_images) {
    triage::enable_image_checks(workbench, options.registry_mirrors);
  }
  return workbench;
}

int run(const Options& options) {
  triage::Workbench workbench = set_up(options);
  switch (options.command) {
    case Command::diagnose: return (names_a_run(options) ? run_github_run : run_diagnose)(options, workbench);
    case Command::fetch: return run_fetch(options, workbench);
    case Command::collect: return run_collect(options, workbench);
    case Command::signatures_list:
    case Command::signatures_show:
    case Command::signatures_check:
    case Command::signatures_try:
    case Command::signatures_suggest: return run_signatures(options, workbench);
    case Command::night: return run_night(options, workbench);
    case Command::trend: return run_trend(options, workbench);
    case Command::history_search:
    case Command::history_reclassify:
    case Command::history_export:
    case Command::history_import:
    case Command::history_prune: return run_history(options, workbench);
    case Command::history_restore: return run_restore(options, workbench);
  }
  return k_exit_usage;
}

}  // namespace
}  // namespace rca::cli

int main(int argc, char** argv) {
  using namespace rca::cli;
  // A closed pipe or a full quota then fails the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto options = parse_options(argc, argv);
    return options ? run(*options) : k_exit_reported;
  } catch (const rca::UsageError& error) {
    tell(error.what());
    return k_exit_usage;
  } catch (const std::bad_alloc&) {
    std::fputs("nightly-rca: out of memory\n", stderr);
    return k_exit_error;
  } catch (const std::exception& error) {
    tell(error.what());
    return k_exit_error;
  }
}
