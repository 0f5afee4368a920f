#pragma once

#include "evidence/evidence.hpp"

namespace rca::evidence {

/// One guide and platform of a run.
struct Leg {
  Lane lane;
  Strings matrix_values;
  Status status = Status::skipped;  ///< by the jobs alone, so a time-out is still `cancelled`
  std::vector<bundle::Job> jobs;    ///< its test jobs, or the failed gate that kept them from running
};

/// What the API's two words for a run, a job or a step come to.
Status status_of(std::string_view status, std::string_view conclusion);

/// At least one. With no jobs, as for a run that is known from the run list alone, the run's conclusion decides.
std::vector<Leg> legs_of(const bundle::Run& run, const std::vector<bundle::Job>& jobs, const Conventions& conventions);

}  // namespace rca::evidence
