#include "app/assess.hpp"
#include "app/local.hpp"
#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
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

int run_github_run(const Options& options, sync::Context& context) {
  const act::Request request = requested_writes(options, context.config);
  const OpenSources opened(options, context);
  const app::RunName name{opened.repositories().front(), opened.connection().run_id, opened.connection().attempt};
  const app::Assessment found = app::assess_run(opened.sources(), name, context);
  const Writes writes = act::act_on(found, request, opened.sources(), context);
  const Renderer render = [&](document::Format format, const document::Style& style) {
    return report::render_run(found.results, format, style, writes);
  };
  publish(options, "report", render);
  publish_to_job(options, render, report::run_headline(found.results), found.results);
  return exit_code_after(writes, exit_code_for(options, found.results));
}

}  // namespace rca::cli
