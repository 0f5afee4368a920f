#pragma once

#include "diagnose/logs/records.hpp"

namespace rca::diagnose {

using TestRuns = std::vector<const TestRun*>;

/// Tests print every sort of error on purpose, so a message that carries other faults is not enough.
bool can_fail_tests(const IndexedEvidence& run, const Record& record);

/// Those that the step printed.
TestRuns test_runs_in(const IndexedEvidence& run, const Step& step);
/// Those of report files and loose logs.
TestRuns reported_test_runs(const IndexedEvidence& run);

/// The cause that the failed tests share in their own output, or else the first one's failure. Empty if none failed.
std::optional<Observation> observe_tests(const IndexedEvidence& run, const TestRuns& runs);

}  // namespace rca::diagnose
