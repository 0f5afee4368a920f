#pragma once

#include "config/conventions.hpp"

namespace rca::read {

/// A run's jobs by what they are for, each list in the run's order.
struct JobRoles {
  std::vector<Job> tests;
  std::vector<Job> support;  ///< gates among them
  std::vector<Job> helpers;
};

/// The API does not say what a job is for, so the jobs whose names sound most like tests are the tests. A workflow
/// that only builds has its builds for tests, once it has ended well or one of them has gone wrong.
JobRoles roles_of(const Run& run, const std::vector<Job>& jobs, const Conventions& conventions);

/// The values in "caller (v1, v2) / callee". GitHub cuts a long name, and leaves a skipped job's unexpanded.
Strings matrix_values_of(const std::string& job_name);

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
