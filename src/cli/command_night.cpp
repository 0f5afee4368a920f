#include "app/assess.hpp"
#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
#include "report/night_report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

/// Empty for a sweep.
std::optional<sync::Period> named_day(const Options& options) {
  if (options.date.empty()) {
    return std::nullopt;
  }
  const auto start = parse_date(options.date);
  if (!start) {
    throw UsageError(fmt::format("--date: '{}' is not a date such as 2026-06-01", options.date));
  }
  return sync::Period{*start, *start + std::chrono::days{1}};
}

}  // namespace

int run_night(const Options& options, sync::Context& context) {
  const auto day = named_day(options);
  const act::Request request = requested_writes(options, context.config);
  const OpenSources opened(options, context);
  const app::Assessment found = day ? app::assess_night(opened.sources(), opened.repositories(), *day, context)
                                    : app::assess_sweep(opened.sources(), opened.repositories(), context);
  const Writes writes = act::act_on(found, request, opened.sources(), context);
  const Renderer render = [&](document::Format format, const document::Style& style) {
    return report::render_night(found.night, found.results, format, style, writes);
  };
  publish(options, "night", render);
  // A release's or a trial's failure is not the night's.
  const auto usual_end =
      std::ranges::find_if(found.results, [](const auto& it) { return !it.evidence.variant.empty(); });
  const std::vector<Result> usual(found.results.begin(), usual_end);
  publish_to_job(options, render, report::night_headline(found.night, found.results).plain(), usual);
  if (!options.dry_run && std::ranges::count(writes, Write::State::failed, &Write::state) == 0) {
    app::finish_sweep(found, opened.sources().store);
  }
  return exit_code_after(writes, exit_code_for(options, usual));
}

}  // namespace rca::cli
