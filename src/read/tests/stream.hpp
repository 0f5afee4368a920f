#pragma once

#include "read/tests/runners.hpp"

namespace rca::read::tests {

/// The lines of one speaker, in which any runners may print.
class Stream {
 public:
  explicit Stream(const Source& source) : m_source(source) {}

  /// Returns whether a runner took the line for one of its own.
  bool feed(std::int64_t number, std::string_view text);
  void finish(std::vector<TestRun>& runs);

  static bool has_cue(std::string_view text);

 private:
  Source m_source;
  RunnerSet m_made = 0;
  std::vector<std::pair<RunnerSet, std::unique_ptr<Runner>>> m_runners;
};

}  // namespace rca::read::tests
