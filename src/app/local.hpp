#pragma once

#include "history/store.hpp"
#include "sync/context.hpp"

namespace rca::app {

/// Diagnoses local evidence. Each run folder stands alone, and all other paths are read together. A path that can't be
/// read is a gap; if none can, throws Error with its name and the cause.
std::vector<Result> diagnose_paths(const Strings& paths, const sync::Context& context, bool keep_shapes = false);

/// What these passing runs or logs print. Throws Error for a path that can't be read, and UsageError for a run that
/// did not pass.
UsualLines read_baseline(const Strings& paths, const sync::Context& context);

/// Gives the results their verdicts, with no history.
std::vector<Result> judge_alone(std::vector<Result> results, const sync::Context& context);

/// The same against the history, with no network. The results may be of several runs.
std::vector<Result> judge_with_history(std::vector<Result> results, history::Store& store,
                                       const sync::Context& context);

}  // namespace rca::app
