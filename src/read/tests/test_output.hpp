#pragma once

#include "model/test.hpp"
#include "redaction/redactor.hpp"

#include <memory>

namespace rca::read {

/// Finds what test runners printed in one step or log.
class TestOutput {
 public:
  /// Both must outlive it.
  TestOutput(const std::string& file, const Redactor& redactor);
  ~TestOutput();

  void feed(std::int64_t number, std::string_view line);
  /// Appends the runs, in the order in which they ended. A step that passed shows a later run of the same tests to
  /// have been a retry.
  void finish(bool has_step_passed, std::vector<TestRun>& runs);

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

}  // namespace rca::read
