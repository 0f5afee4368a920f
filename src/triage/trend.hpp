#pragma once

#include "trends/trend.hpp"
#include "triage/sources.hpp"

namespace rca::triage {

/// That many whole UTC days up to and including `last_day`, or without one, that many times 24 hours up to now.
Period trend_period(int days, std::optional<Time> last_day);

/// Fills the history for the period and the weeks that it is compared with, and draws the trend from it.
trends::Trend trend_of(const Sources& sources, const Strings& repositories, Period period, const Workbench& workbench);

}  // namespace rca::triage
