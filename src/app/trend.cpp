#include "app/trend.hpp"

#include "app/window.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::app {
namespace {

/// A history that was not brought up to date can't tell a lane that stopped from runs that were never fetched. It is
/// trusted for a day after each repository's newest run, and beyond that the window gets a gap.
Time trusted_until(Window& window, sync::Period period) {
  std::map<std::string, Time> newest;
  for (const verdict::LaneRecord& lane : window.lanes) {
    newest[lane.repository] = std::max(newest[lane.repository], lane.runs.back().last().created);
  }
  const Time end = std::min(period.to, now());
  Time until = end;
  for (const auto& [repository, created] : newest) {
    if (const Time stale = created + std::chrono::days(1); !window.is_current && stale < end) {
      window.gaps.push_back(fmt::format("The history has no run of {} after {}; there may be newer ones.", repository,
                                        format_date(created)));
      until = std::min(until, stale);
    }
  }
  return until;
}

}  // namespace

sync::Period trend_period(int days, std::optional<Time> last_day) {
  const Time to = last_day ? *last_day + std::chrono::days(1) : now();
  return {to - std::chrono::days(days), to};
}

trends::Trend trend_of(const sync::Sources& sources, const Strings& repositories, sync::Period period,
                       const sync::Context& context) {
  Window window = load_window(sources, repositories, period, context);
  for (const std::string& repository : repositories) {
    const auto is_of_it = [&](const auto& lane) { return to_lower(lane.repository) == to_lower(repository); };
    if (!window.is_current && std::ranges::none_of(window.lanes, is_of_it)) {
      window.gaps.push_back(fmt::format("The history has no run of {} in or near the window.", repository));
    }
  }
  const Time present = trusted_until(window, period);
  trends::Trend trend = trends::build_trend(std::move(window.lanes), window.advice, {period.from, period.to}, present);
  trend.repositories = repositories;
  trend.gaps = std::move(window.gaps);
  if (context.config.look_back_days < trends::k_baseline.count()) {
    trend.gaps.push_back(fmt::format("The config looks back {}, so the window is compared with those instead of {}.",
                                     plural(context.config.look_back_days, "day"), trends::k_baseline.count()));
  }
  return trend;
}

}  // namespace rca::app
