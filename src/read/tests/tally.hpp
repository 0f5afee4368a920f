#pragma once

#include "read/tests/message.hpp"
#include "read/tests/transcript.hpp"

namespace rca::read::tests {

constexpr std::size_t k_most_failures = 500;

/// The file in hand. What it refers to must outlive all that holds it.
struct Source {
  const std::string& file;
  const Redactor& redactor;

  Citation cite(std::int64_t number, std::string_view text) const;
};

/// A failure as it is read. Only `named_at` is clean yet.
struct Draft {
  explicit Draft(const Source& source) : text(source.redactor), printed(source.redactor) {}

  std::string name;
  std::string suite;
  Citation named_at;
  std::string location;                  ///< if the runner gives it apart from the text
  std::optional<FailedTest::Kind> kind;  ///< if the runner says so
  Transcript text;
  Transcript printed;
};

FailedTest failed_test(const Draft& draft, FindMessage find_message, const Source& source);

/// Keeps only the few lines from the message on.
void shorten_output(FailedTest& test);

struct Counts {
  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t skipped = 0;
};

/// Adds up one runner's results into runs.
class Tally {
 public:
  Tally(const Source& source, std::string_view runner);

  /// The line is the runner's.
  void note(std::int64_t number);
  /// Replaces an earlier try of the same test, unless only that one has a message.
  void fail(FailedTest test);
  /// A test that passed on a retry.
  void flake(FailedTest test);
  /// If the test has failed before, it is flaky.
  void pass(std::string_view name, std::string_view suite = "");
  void count(const Counts& more);
  /// Something failed that is no test, such as a build. A run without a failed test is then no pass, and is left out.
  void spoil() { m_is_spoilt = true; }

  /// A Go test fails with each of its subtests, which say more.
  void drop_parents();

  std::int64_t failed() const { return m_run.failed; }
  const std::vector<FailedTest>& failures() const { return m_run.failures; }
  bool has_failed() const { return m_run.failed > 0; }

  /// Ends the run. The runner's own counts replace those that were taken, and if it counts no failure and is not
  /// spoilt, those that were seen have passed on a retry.
  void end(const Citation& summary, const std::optional<Counts>& counts = std::nullopt);
  /// Ends a run that has no summary. It counts only if a test has failed.
  void break_off();
  /// Takes back the last run if it only gave a number of failures.
  void retract_count();

  std::vector<TestRun> finish();

 private:
  Source m_source;
  std::string_view m_runner;
  TestRun m_run;
  bool m_is_spoilt = false;
  std::size_t m_kept = 0;  ///< failures of all its runs
  std::vector<TestRun> m_runs;
};

/// Appends a run. Of very many, the passing ones are joined.
void add_run(std::vector<TestRun>& runs, TestRun run);

/// Bounds what many runs keep together. Their counts stay.
void limit_failures(std::vector<TestRun>& runs);

}  // namespace rca::read::tests
