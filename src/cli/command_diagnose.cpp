#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/session.hpp"
#include "report/run_report.hpp"
#include "support/error.hpp"
#include "triage/local.hpp"

namespace rca::cli {

int run_diagnose(const Options& options, triage::Workbench& workbench) {
  if (options.rerun || options.file_issues || options.notify) {
    throw UsageError("--rerun, --file-issues and --notify need a run on GitHub, not local evidence");
  }
  std::vector<report::Result> results = triage::diagnose_paths(options.arguments, workbench, !options.history.empty());
  if (options.history.empty()) {
    triage::judge_alone(results, workbench);
  } else {
    triage::judge_with_history(results, *open_history(options, workbench.catalogue), workbench);
  }
  const Renderer render = [&](report::Format format, const report::Style& style) {
    return report::render_run(results, format, style);
  };
  publish(options, "report", render);
  publish_to_job(options, render, report::run_headline(results), results);
  return exit_code_for(options, results);
}

}  // namespace rca::cli
