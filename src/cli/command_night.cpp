#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/session.hpp"
#include "cli/writes.hpp"
#include "report/night_report.hpp"
#include "triage/assess_night.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

/// Empty for a sweep.
std::optional<triage::Period> named_day(const Options& options) {
  if (options.date.empty()) {
    return std::nullopt;
  }
  const auto start = parse_date(options.date);
  if (!start) {
    throw UsageError(fmt::format("--date: '{}' is not a date such as 2026-06-01", options.date));
  }
  return triage::Period{*start, *start + std::chrono::days{1}};
}

}  // namespace

int run_night(const Options& options, triage::Workbench& workbench) {
  const auto day = named_day(options);
  const act::Request request = requested_writes(options, workbench.config);
  const Session session(options, workbench);
  const triage::Assessment found =
      day ? triage::assess_night(session.sources(), session.repositories(), *day, workbench)
          : triage::assess_sweep(session.sources(), session.repositories(), workbench);
  const report::Writes writes = act::act_on(found, request, session.sources(), workbench);
  const Renderer render = [&](report::Format format, const report::Style& style) {
    return report::render_night(found.night, found.results, format, style, writes);
  };
  publish(options, "night", render);
  // A release's or a trial's failure is not the night's.
  const auto usual_end =
      std::ranges::find_if(found.results, [](const auto& it) { return !it.evidence.variant.empty(); });
  const std::vector<report::Result> usual(found.results.begin(), usual_end);
  publish_to_job(options, render, report::night_headline(found.night, found.results).plain(), usual);
  if (!options.dry_run && std::ranges::count(writes, report::Write::State::failed, &report::Write::state) == 0) {
    triage::finish_sweep(found, session.sources().store);
  }
  return exit_code_after(writes, exit_code_for(options, usual));
}

}  // namespace rca::cli
