#pragma once

#include "report/writes.hpp"
#include "triage/judge.hpp"

// Which runs to rerun. Pure.
namespace rca::act {

/// The night's runs that have been rerun, by anyone.
struct RerunsMade {
  std::int64_t all = 0;
  std::int64_t to_settle = 0;  ///< those that are not known to have been transient
};

struct RerunStep {
  report::Write write;  ///< planned or skipped
  int attempt = 1;      ///< the one that failed
};

/// One step for each run with a failed leg. Transient failures have the first claim on the night's cap.
std::vector<RerunStep> plan_reruns(const triage::Assessment& found, const triage::RerunPolicy& policy, RerunsMade made,
                                   Time present);

}  // namespace rca::act
