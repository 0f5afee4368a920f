#include "app/local.hpp"
#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/open_sources.hpp"
#include "document/document.hpp"
#include "report/run_report.hpp"
#include "support/error.hpp"

namespace rca::cli {

int run_diagnose(const Options& options, sync::Context& context) {
  if (options.rerun || options.file_issues || options.notify) {
    throw UsageError("--rerun, --file-issues and --notify need a run on GitHub, not local evidence");
  }
  std::vector<Result> results = app::diagnose_paths(options.arguments, context, !options.history.empty());
  if (options.history.empty()) {
    results = app::judge_alone(std::move(results), context);
  } else {
    results = app::judge_with_history(std::move(results), *open_history(options, context), context);
  }
  const Renderer render = [&](document::Format format, const document::Style& style) {
    return report::render_run(results, format, style);
  };
  publish(options, "report", render);
  publish_to_job(options, render, report::run_headline(results), results);
  return exit_code_for(options, results);
}

}  // namespace rca::cli
