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

}  // namespace rca::read
