#include "read/tests/retries.hpp"

#include "read/tests/tally.hpp"

#include <algorithm>

namespace rca::read::tests {
namespace {

bool has_same_tests(const TestRun& run, const TestRun& next) {
  const std::int64_t ran = next.passed + next.failed;
  // With -x, or a set-up that failed, the first try stops early.
  return !next.summary.empty() && (ran == run.failed || ran >= run.passed + run.failed);
}

void supersede(TestRun& run, const TestRun& next) {
  for (FailedTest& test : run.failures) {
    const bool may_have_failed_again =
        next.failed > std::ssize(next.failures) || std::ranges::count(next.failures, test.name, &FailedTest::name) > 0;
    if (!may_have_failed_again) {
      shorten_output(test);
      run.flaky.push_back(std::move(test));
    }
  }
  run.failures.clear();
  run.failed = 0;
  if (next.passed + next.failed > run.passed) {
    run.passed = run.skipped = 0;
  }
}

}  // namespace

bool announces_retry(std::string_view line) {
  static const Regex k_retry(R"((?i)\b(?:retry|retrying|re-?running|trying again|(?:attempt|try) #?\d)\b)");
  return line.size() < 200 && k_retry.found_in(line);
}

void settle_retries(std::vector<TestRun>& runs, const std::vector<std::int64_t>& retry_lines, bool has_step_passed) {
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const auto next = std::ranges::find(run + 1, runs.end(), run->runner, &TestRun::runner);
    if (run->failed == 0 || next == runs.end() || next->first_line <= run->last_line || !has_same_tests(*run, *next)) {
      continue;
    }
    const auto is_between = [&](std::int64_t line) { return line > run->last_line && line < next->first_line; };
    const std::int64_t ran = next->passed + next->failed;
    const bool is_exact = ran == run->failed || ran == run->passed + run->failed;
    if (std::ranges::any_of(retry_lines, is_between) || (has_step_passed && is_exact)) {
      supersede(*run, *next);
    }
  }
}

}  // namespace rca::read::tests
