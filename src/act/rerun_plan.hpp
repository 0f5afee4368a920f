#pragma once

#include "app/judge.hpp"
#include "model/writes.hpp"

// Which runs to rerun. Pure.
namespace rca::act {

/// The night's runs that have been rerun, by anyone.
struct RerunsMade {
  std::int64_t all = 0;
  std::int64_t to_settle = 0;  ///< those that are not known to have been transient
};

/// Gives another run of the same workflow that has not ended, if there is one.
using FindUnfinished = std::function<std::optional<Run>(const Run&)>;

struct RerunStep {
  Write write;      ///< planned or skipped
  int attempt = 1;  ///< the one that failed
};

/// One step for each run with a failed leg. Transient failures have the first claim on the night's cap.
/// `find_unfinished` is asked only about runs that nothing else rules out.
std::vector<RerunStep> plan_reruns(const app::Assessment& found, const RerunPolicy& policy, RerunsMade made,
                                   Time present, const FindUnfinished& find_unfinished);

/// Why nothing is rerun beside this run of the same workflow.
std::string objection_of_unfinished(const Run& other);

}  // namespace rca::act
