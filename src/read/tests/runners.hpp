#pragma once

#include "read/tests/runner.hpp"

namespace rca::read::tests {

RunnerKind cargo_runner();
RunnerKind ctest_runner();
RunnerKind doctest_runner();
RunnerKind dotnet_runner();
RunnerKind ginkgo_runner();
RunnerKind go_test_runner();
RunnerKind googletest_runner();
RunnerKind gotestsum_runner();
RunnerKind gradle_runner();
RunnerKind jest_runner();
RunnerKind mocha_runner();
RunnerKind phpunit_runner();
RunnerKind playwright_runner();
RunnerKind pytest_runner();
RunnerKind rspec_runner();
RunnerKind sonobuoy_runner();
RunnerKind surefire_runner();
RunnerKind tap_runner();
RunnerKind unittest_runner();
RunnerKind vitest_runner();

/// A set of runners, by their places in the table.
using RunnerSet = std::uint32_t;

const std::vector<RunnerKind>& runner_table();

/// The runners with a cue that the words start with. Cheap enough for every line of a large log.
RunnerSet runners_cued_by(std::string_view words);

}  // namespace rca::read::tests
