#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/session.hpp"
#include "cli/writes.hpp"
#include "report/night_report.hpp"
#include "triage/assess_night.hpp"

#include <fmt/format.h>

namespace rca::cli {
namespace {

triage::Period night_period(const Options& options) {
  constexpr std::chrono::days k_day{1};
  if (options.date.empty()) {
    const Time end = now();
    return {end - k_day, end};
  }
  const auto start = parse_date(options.date);
  if (!start) {
    throw UsageError(fmt::format("--date: '{}' is not a date such as 2026-06-01", options.date));
  }
  return {*start, *start + k_day};
}

}  // namespace

int run_night(const Options& options, triage::Workbench& workbench) {
  const triage::Period period = night_period(options);
  const act::Request request = requested_writes(options, workbench.config);
  const Session session(options, workbench);
  const triage::Assessment found = triage::assess_night(session.sources(), session.repositories(), period, workbench);
  const report::Writes writes = act::act_on(found, request, session.sources(), workbench);
  const Renderer render = [&](report::Format format, const report::Style& style) {
    return report::render_night(found.night, found.results, format, style, writes);
  };
  publish(options, "night", render);
  publish_to_job(options, render, report::night_headline(found.night, found.results).plain(), found.results);
  return exit_code_after(writes, exit_code_for(options, found.results));
}

}  // namespace rca::cli
