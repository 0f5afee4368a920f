#pragma once

#include "history/store.hpp"
#include "triage/workbench.hpp"

namespace rca::triage {

/// Diagnoses local evidence. Each run folder stands alone, and all other paths are read together. A path that can't be
/// read is a gap; if none can, throws Error with its name and the cause.
std::vector<report::Result> diagnose_paths(const Strings& paths, const Workbench& workbench, bool keep_shapes = false);

/// Gives the results their verdicts, with no history.
void judge_alone(std::vector<report::Result>& results, const Workbench& workbench);

/// The same against the history, with no network. The results may be of several runs.
void judge_with_history(std::vector<report::Result>& results, history::Store& store, const Workbench& workbench);

}  // namespace rca::triage
