#pragma once

#include "triage/judge.hpp"

namespace rca::triage {

struct RunName {
  std::string repository;
  std::int64_t id = 0;
  int attempt = 0;  ///< 0: the latest
};

/// One attempt of a run on GitHub, or offline of one in the history. Throws Error if it can't be had; trouble with
/// the look-back is a gap.
Assessment assess_run(const Sources& sources, const RunName& name, const Workbench& workbench);

/// Judges diagnosed local evidence against the history, with no network. A scheduled run is also stored.
void judge_local(std::vector<report::Result>& results, history::Store& store, const Workbench& workbench);

}  // namespace rca::triage
