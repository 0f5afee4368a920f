#pragma once

#include "app/judge.hpp"

namespace rca::app {

struct RunName {
  std::string repository;
  std::int64_t id = 0;
  int attempt = 0;  ///< 0: the latest
};

/// One attempt of a run on GitHub, or offline of one in the history. Throws Error if it can't be had; trouble with
/// the look-back is a gap.
Assessment assess_run(const sync::Sources& sources, const RunName& name, const sync::Context& context);

/// Judges diagnosed local evidence against the history, with no network. A scheduled run is also stored.
std::vector<Result> judge_local(std::vector<Result> results, history::Store& store, const sync::Context& context);

}  // namespace rca::app
