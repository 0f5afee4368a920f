#pragma once

#include "github/client.hpp"
#include "history/store.hpp"
#include "sync/context.hpp"

namespace rca::sync {

enum class LogScope {
  failures,    ///< logs only of legs that failed or were cancelled; annotations only where those logs say nothing
  logs,        ///< logs of a pass too
  everything,  ///< annotations in any case, so that it equals the run folder
};

/// One attempt as read from GitHub.
struct Reading {
  struct Leg {
    Result result;
    Depth depth = Depth::jobs;
  };

  std::vector<Leg> legs;    ///< failed ones first
  bool incomplete = false;  ///< a download failed that may work later
};

/// The logs of the dispatched tests are read in any case, for their inputs. `jobs` narrows the passes whose logs are
/// read to those of these names, if the attempt has them all.
Reading read_attempt(github::Client& client, const github::Attempt& attempt, LogScope scope, const Strings& jobs,
                     const Context& context, bool keep_shapes);

/// Stores its legs, and keeps any others of the attempt. `created` is the run's, which a later attempt's own record
/// does not give.
void store_legs(history::Store& store, Reading reading, Time created, const Context& context);
/// The same for a reading that has all of the attempt's legs, so that any others go.
void store_attempt(history::Store& store, Reading reading, Time created, const Context& context);

/// Whether GitHub has more to tell of this leg, for that reach.
bool lacks_reading(const Outcome& stored, LogScope scope);

}  // namespace rca::sync
