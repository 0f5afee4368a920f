#include "triage/trend.hpp"

#include <fmt/format.h>

namespace rca::triage {

Period trend_period(int days, std::optional<Time> last_day) {
  const Time to = last_day ? *last_day + std::chrono::days(1) : now();
  return {to - std::chrono::days(days), to};
}

trends::Trend trend_of(const Sources& sources, const Strings& repositories, Period period, const Workbench& workbench) {
  Window window = load_window(sources, repositories, period, workbench);
  trends::Trend trend = trends::build_trend(std::move(window.lanes), window.advice, {period.from, period.to}, now());
  trend.repositories = repositories;
  trend.gaps = std::move(window.gaps);
  if (workbench.config.look_back_days < trends::k_baseline.count()) {
    trend.gaps.push_back(fmt::format("The config looks back {}, so the window is compared with those instead of {}.",
                                     plural(workbench.config.look_back_days, "day"), trends::k_baseline.count()));
  }
  return trend;
}

}  // namespace rca::triage
