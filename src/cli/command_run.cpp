#include "app/assess_run.hpp"
#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/open_sources.hpp"
#include "cli/writes.hpp"
#include "document/document.hpp"
#include "report/run_report.hpp"

namespace rca::cli {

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
