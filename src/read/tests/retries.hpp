#pragma once

#include "model/test.hpp"

// A step may run a whole suite again, or only the tests that failed.
namespace rca::read::tests {

bool announces_retry(std::string_view line);

/// A run that was tried again keeps no failure: the tests that the next try passed become flaky. Two runs with the same
/// number of tests may as well be two configurations, so a line between them has to announce the retry, or the step to
/// pass.
void settle_retries(std::vector<TestRun>& runs, const std::vector<std::int64_t>& retry_lines, bool has_step_passed);

}  // namespace rca::read::tests
