#pragma once

#include "model/citation.hpp"
#include "model/excerpt.hpp"

#include <array>
#include <string_view>

namespace rca {

/// A test whose last try failed, unless it is among a run's flaky ones.
struct FailedTest {
  enum class Kind {
    assertion,
    error,    ///< an exception, a panic or a failed set-up
    timeout,  ///< its own time limit, or that of a wait inside it
  };

  std::string name;
  std::string suite;  ///< its package, class or file; "" if the name holds it
  Kind kind = Kind::assertion;
  std::string message;  ///< on one line
  std::string expected;
  std::string actual;
  std::string location;  ///< "file:line"
  Citation at;           ///< the line of its message
  Citation named_at;     ///< the line that says that it failed
  /// Its own block in the file of `at`, bounded: the failure's text, then what it printed. No echoed source.
  std::vector<Line> output;

  bool operator==(const FailedTest&) const = default;
};
constexpr std::array<std::string_view, 3> names_of(FailedTest::Kind /*tag*/) {
  return {"assertion", "error", "timeout"};
}

/// What one report says, or what one runner printed in one step or log.
struct TestRun {
  std::string runner;
  std::string file;
  std::int64_t first_line = 0;  ///< from here to `last_line` the file's lines are the runner's or its tests'
  std::int64_t last_line = 0;
  std::int64_t passed = 0;
  std::int64_t failed = 0;  ///< may be more than `failures` holds
  std::int64_t skipped = 0;
  std::vector<FailedTest> failures;  ///< in the order in which they failed
  Citation summary;
  std::vector<FailedTest> flaky;  ///< a try that failed, of each test that then passed; these count as passed

  bool operator==(const TestRun&) const = default;
};

}  // namespace rca
