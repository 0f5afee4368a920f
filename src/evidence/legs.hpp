#pragma once

#include "evidence/evidence.hpp"

namespace rca::evidence {

/// One job of a run, with the lane that it counts for.
struct Leg {
  Lane lane;
  LegKind kind = LegKind::test;
  Status status = Status::skipped;  ///< by the API alone, so a time-out is still `cancelled`
  std::optional<bundle::Job> job;   ///< empty for a run that has no job to show for its status
  Strings blocked_jobs;
  Strings failed_helpers;  ///< of the run; they fail no lane, but are not passed over in silence
};

/// What the API's two words for a run, a job or a step come to.
Status status_of(std::string_view status, std::string_view conclusion);

/// A job over its time limit is listed as cancelled.
bool may_have_failed(Status status);

/// Whether a report of its run has a result for such a leg.
bool is_reported(LegKind kind, Status status);

/// At least one that is reported. With no jobs, as for a run that is known from the run list alone, the run's
/// conclusion decides.
std::vector<Leg> legs_of(const bundle::Run& run, const std::vector<bundle::Job>& jobs, const Conventions& conventions);

}  // namespace rca::evidence
