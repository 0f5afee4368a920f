#pragma once

#include "github/client.hpp"
#include "history/store.hpp"
#include "triage/workbench.hpp"

namespace rca::triage {

enum class Reach {
  failures,    ///< logs only if a leg failed or was cancelled; annotations only where those logs say nothing
  logs,        ///< logs of a pass too
  everything,  ///< annotations in any case, so that it equals the run folder
};

/// One attempt as read from GitHub.
struct Reading {
  std::vector<report::Result> legs;  ///< failed ones first
  diagnosis::Depth depth = diagnosis::Depth::jobs;
  bool incomplete = false;  ///< a download failed that may work later
};

Reading read_attempt(github::Client& client, const github::Attempt& attempt, Reach reach, const Workbench& workbench,
                     bool keep_shapes);

/// Stores all its legs at once. `created` is the run's, which a later attempt's own record does not give.
void store_reading(history::Store& store, Reading reading, Time created);

/// Whether GitHub has more to tell of this leg, for that reach.
bool lacks_reading(const diagnosis::Outcome& stored, Reach reach);

}  // namespace rca::triage
