#include "triage/assess_night.hpp"

#include "trends/lane_trend.hpp"
#include "triage/look_back.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::triage {
namespace {

/// Without a fresh run list, a run that is not stored may never have been fetched. So a schedule is said not to have
/// fired only if the history has runs of the period, and one from after it was due.
void admit_unlisted(const std::string& repository, const std::vector<verdict::LaneRecord>& lanes,
                    const history::Store& store, trends::Night& night) {
  Time newest{};
  bool has_period = false;
  for (const diagnosis::Outcome& leg : store.outcomes({.repository = repository})) {
    newest = std::max(newest, leg.created);
    has_period = has_period || Period{night.from, night.to}.holds(leg.created);
  }
  const auto unsure = std::erase_if(night.absences, [&](const trends::Absence& absence) {
    const verdict::LaneRecord* record = verdict::find_lane(lanes, absence.repository, absence.lane.name);
    return to_lower(absence.repository) == to_lower(repository) &&
           (!has_period || trends::overdue_runs(*record, newest).empty());
  });
  const std::string newest_time = format_time(newest, "%Y-%m-%d %H:%M UTC");
  if (newest == Time{}) {
    night.gaps.push_back(fmt::format("The history has no run of {}.", repository));
  } else if (!has_period) {
    night.gaps.push_back(
        fmt::format("The history has no run of {} in this period, so whether any ran is not known. "
                    "Its newest is of {}; `--date {}` shows that day.",
                    repository, newest_time, format_date(newest)));
  } else if (unsure > 0) {
    night.gaps.push_back(fmt::format("The history's newest run of {} is of {}; {} may have run since.", repository,
                                     newest_time, plural(static_cast<std::int64_t>(unsure), "more lane")));
  }
}

}  // namespace

Assessment assess_night(const Sources& sources, const Strings& repositories, Period period,
                        const Workbench& workbench) {
  const Period range = with_look_back(period, sources, workbench.config);
  // Nothing is written about an older night, so it no longer matters what came after it.
  const bool lists_until_now = now() < period.to + k_rerun_limit;
  const Time listed_to = lists_until_now ? std::max(period.to, now() + Seconds{1}) : period.to;
  LookBack look_back(sources, workbench);
  const Strings names = look_back.list_lanes(repositories, {range.from, listed_to}, period.from);

  const auto load = [&] { return stored_lanes(sources.store, names, range, workbench.config.conventions); };
  std::vector<diagnosis::Outcome> stored = load();
  if (look_back.fetch(want_runs(stored, period.from))) {
    stored = load();
  }
  // Reading a run can call for another: a green one may prove to have skipped its test.
  while (sources.looks_back && look_back.fetch(want_context(stored, last_attempts(stored, period.from)))) {
    stored = load();
  }

  std::vector<diagnosis::Outcome> reported = last_attempts(stored, period.from);
  std::ranges::sort(reported, {}, [](const diagnosis::Outcome& leg) {
    return std::tie(leg.status, leg.repository, leg.lane.name, leg.created, leg.run_id);
  });
  Assessment assessment;
  for (const diagnosis::Outcome& leg : reported) {
    assessment.results.push_back(load_result(sources.store, leg, workbench));
  }
  const auto lanes = lanes_with_past(sources.store, std::move(stored), range.from);
  const auto legs = judge(assessment.results, lanes, sources, workbench);
  assessment.is_current = lists_until_now && look_back.has_listed_all();
  assessment.eligibilities = eligibilities_of(legs, sources.store, assessment.is_current);
  assessment.night = trends::summarise_night(legs, lanes, period.from, period.to, now());
  assessment.night.repositories = names;
  assessment.night.has_history = sources.looks_back;
  assessment.night.gaps = look_back.gaps();
  for (const std::string& name : names) {
    if (sources.looks_back && !look_back.has_listed(name)) {
      admit_unlisted(name, lanes, sources.store, assessment.night);
    }
  }
  if (sources.github != nullptr) {
    log_advice(legs, sources.store);
  }
  return assessment;
}

}  // namespace rca::triage
