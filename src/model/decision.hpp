#pragma once

#include "model/diagnosis.hpp"

namespace rca {

/// A maintainer's word on a fingerprint, from the config.
struct Label {
  std::string fingerprint;  ///< or its cause key alone, for all of that cause
  std::optional<Verdict> verdict;
  std::string issue;
  std::string note;
};

struct Rerun {
  bool recommended = false;
  std::string reason;
  std::string command;  ///< "" unless a rerun is recommended, or would settle the verdict, and the run is known
};

/// The lane's record up to and including this run.
struct Streak {
  std::optional<int> runs;  ///< consecutive runs that ended in this way; empty without history
  bool at_least = false;    ///< expired evidence, or the edge of the history, may hide more
  std::optional<std::int64_t> first_failed_run_id;
  std::optional<Time> first_failed;
  std::optional<std::int64_t> last_passed_run_id;
  std::optional<Time> last_passed;
};

struct Decision {
  std::optional<Verdict> verdict;  ///< empty unless there is a cause
  Strings reasons;                 ///< every fact that fits, the deciding one first
  Rerun rerun;
  Streak streak;
  std::string known_issue;
  std::map<std::string, int> test_streaks;  ///< consecutive runs, by test_key; empty without history
};

}  // namespace rca
