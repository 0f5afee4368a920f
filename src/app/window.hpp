#pragma once

#include "sync/sources.hpp"
#include "verdict/lane_record.hpp"

namespace rca::app {

/// The lanes of a period, with the config's look-back days before it.
struct Window {
  std::vector<verdict::LaneRecord> lanes;
  std::vector<Advice> advice;  ///< on those runs, in the order in which it was given
  Strings gaps;
  bool is_current = false;  ///< every run list was read just now
};

/// Fetches what the history lacks, unless offline, and loads it. In the period every run's jobs are read; before it, a
/// green run is known from the run list alone. Logs are read of every failed attempt, as far as the budget goes.
/// Throws Error only if no repository can be listed.
Window load_window(const sync::Sources& sources, const Strings& repositories, sync::Period period,
                   const sync::Context& context);

}  // namespace rca::app
