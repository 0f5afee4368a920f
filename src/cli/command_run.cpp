#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/session.hpp"
#include "cli/writes.hpp"
#include "report/run_report.hpp"
#include "triage/assess_run.hpp"

namespace rca::cli {

int run_github_run(const Options& options, triage::Workbench& workbench) {
  const act::Request request = requested_writes(options, workbench.config);
  const Session session(options, workbench);
  const triage::RunName name{session.repositories().front(), session.connection().run_id, session.connection().attempt};
  const triage::Assessment found = triage::assess_run(session.sources(), name, workbench);
  const report::Writes writes = act::act_on(found, request, session.sources(), workbench);
  const Renderer render = [&](report::Format format, const report::Style& style) {
    return report::render_run(found.results, format, style, writes);
  };
  publish(options, "report", render);
  publish_to_job(options, render, report::run_headline(found.results), found.results);
  return exit_code_after(writes, exit_code_for(options, found.results));
}

}  // namespace rca::cli
