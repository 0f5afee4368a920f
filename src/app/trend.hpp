#pragma once

#include "sync/sources.hpp"
#include "trends/trend.hpp"

namespace rca::app {

/// That many whole UTC days up to and including `last_day`, or without one, that many times 24 hours up to now.
sync::Period trend_period(int days, std::optional<Time> last_day);

/// Fills the history for the period and the weeks that it is compared with, and draws the trend from it.
trends::Trend trend_of(const sync::Sources& sources, const Strings& repositories, sync::Period period,
                       const sync::Context& context);

}  // namespace rca::app
