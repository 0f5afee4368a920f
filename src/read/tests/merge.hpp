#pragma once

#include "model/test.hpp"

namespace rca::read {

/// Leaves each test in one run: the last that a console tells of it in, since that ties it to its step, or else a
/// report. A run that only repeats another's failures is dropped.
void merge_test_runs(std::vector<TestRun>& runs);

}  // namespace rca::read
