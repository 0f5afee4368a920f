#pragma once

#include "app/judge.hpp"

namespace rca::app {

/// The last attempt of every nightly that was created in the period. Throws Error only if no runs can be listed.
Assessment assess_night(const sync::Sources& sources, const Strings& repositories, sync::Period period,
                        const sync::Context& context);

/// The same of every nightly that has ended since the last sweep, and at least in the last 24 hours, or is still going.
Assessment assess_sweep(const sync::Sources& sources, const Strings& repositories, const sync::Context& context);

/// Lets the next sweep start where this one ended. Call it once the report has reached its readers.
void finish_sweep(const Assessment& assessment, history::Store& store);

}  // namespace rca::app
