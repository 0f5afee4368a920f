#pragma once

#include "config/conventions.hpp"

namespace rca::read {

/// One job of a run, with the lane that it counts for.
struct Leg {
  Lane lane;
  LegKind kind = LegKind::test;
  Status status = Status::skipped;  ///< by the API alone, so a time-out is still `cancelled`
  std::optional<Job> job;           ///< empty for a run that has no job to show for its status
  Strings blocked_jobs;
  Strings failed_helpers;  ///< of the run; they fail no lane, but are not passed over in silence
};

/// At least one that is reported. With no jobs, as for a run that is known from the run list alone, the run's
/// conclusion decides.
std::vector<Leg> legs_of(const Run& run, const std::vector<Job>& jobs, const Conventions& conventions);

}  // namespace rca::read
