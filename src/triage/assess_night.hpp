#pragma once

#include "triage/judge.hpp"

namespace rca::triage {

/// The last attempt of every nightly that was created in the period. Throws Error only if no runs can be listed.
Assessment assess_night(const Sources& sources, const Strings& repositories, Period period, const Workbench& workbench);

}  // namespace rca::triage
