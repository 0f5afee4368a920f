#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
#include "github/download.hpp"

#include <fmt/format.h>

namespace rca::cli {
namespace {

/// A saved run outlives GitHub's copy, so it gets the log of every job that ran.
github::DownloadPlan plan_whole_run(const github::Attempt& attempt, const Config& config) {
  github::DownloadPlan plan{.artifacts = config.conventions.artifacts, .limits = config.limits};
  for (const Job& job : attempt.job_list.jobs) {
    if (job.conclusion == "skipped") {
      continue;
    }
    plan.job_logs.push_back(job.id);
    if (job.conclusion != "success") {
      plan.annotations.push_back(job.id);
    }
  }
  return plan;
}

}  // namespace

int run_fetch(const Options& options, sync::Context& context) {
  if (!names_a_run(options) || options.out.empty() || options.offline) {
    throw UsageError("fetch needs a run, a folder and the network: nightly-rca fetch --run-id ID --out DIR");
  }
  github::check_free_for_saving(options.out);
  const Connection connection = connect(options, context);
  github::Client& client = *connection.client;
  const github::Attempt attempt =
      client.attempt(connection.repositories.front(), connection.run_id, connection.attempt);
  const github::Download download = github::download_attempt(client, attempt, plan_whole_run(attempt, context.config));
  const Strings gaps = download.save(options.out);
  Strings skipped = download.skipped_artifacts();
  std::erase_if(skipped, [&](const std::string& name) { return contains(join(gaps, "\n"), name); });
  if (!skipped.empty()) {
    tell(context.redactor.clean(fmt::format("skipped {} that no pattern under `artifacts` in the config matches: {}",
                                            plural(std::ssize(skipped), "artifact"), join(skipped, ", "))));
  }
  for (const std::string& gap : gaps) {
    tell(context.redactor.clean(gap));
  }
  tell(fmt::format("saved attempt {} of run {} in {}{}", attempt.record.run.attempt, connection.run_id, options.out,
                   gaps.empty() ? "" : ", with " + plural(std::ssize(gaps), "gap")));
  return k_exit_reported;
}

}  // namespace rca::cli
