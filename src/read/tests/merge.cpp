#include "read/tests/merge.hpp"

#include "read/tests/reports/reports.hpp"
#include "read/tests/tally.hpp"

#include <algorithm>
#include <ranges>

namespace rca::read {
namespace {

/// " tests serve test x ", for "tests/serve.py::test_x" as for "tests.serve::test_x".
std::string test_words(const std::string& text) {
  static const Regex k_separators(R"((?:\.py\b|[^a-z0-9\x80-\xFF]|›)+)");
  return k_separators.replace_all(" " + to_lower(text) + " ", " ");
}

struct ListedTest {
  const TestRun* run;
  FailedTest* test;
  std::string name;
  std::string whole;  ///< with its suite
};

bool is_same_test(const ListedTest& one, const ListedTest& other) {
  if (one.run == other.run) {
    return false;
  }
  if (one.whole == other.whole) {
    return true;
  }
  if (one.run->runner == other.run->runner) {
    return false;
  }
  // A runner such as ctest passes on the failure of another.
  if (one.test->at == other.test->at && !one.test->message.empty()) {
    return true;
  }
  const std::string& suite = one.test->suite;
  const std::string& other_suite = other.test->suite;
  const bool are_packages = contains(suite, "/") && contains(other_suite, "/");
  if (are_packages && !suite.ends_with(other_suite) && !other_suite.ends_with(suite)) {
    return false;
  }
  return one.whole.ends_with(other.name) || other.whole.ends_with(one.name);
}

/// A console may name a test and no more.
void fill_in(FailedTest& kept, const FailedTest& copy) {
  if (!copy.message.empty() && (kept.message.empty() || (kept.message.ends_with("...") && kept.at == kept.named_at))) {
    FailedTest fuller = copy;
    fuller.name = kept.name;
    fuller.suite = kept.suite;
    fuller.named_at = kept.named_at;
    kept = std::move(fuller);
  }
}

/// Empties the name of each test that is listed already, and lists the others.
void mark_repeated(const TestRun& run, std::vector<FailedTest>& tests, std::vector<ListedTest>& listed) {
  for (FailedTest& test : tests) {
    ListedTest own{&run, &test, test_words(test.name), test_words(test.suite + " " + test.name)};
    const auto same = std::ranges::find_if(listed, [&](const ListedTest& it) { return is_same_test(it, own); });
    if (same == listed.end()) {
      listed.push_back(std::move(own));
    } else {
      fill_in(*same->test, test);
      test.name.clear();
    }
  }
}

/// Returns whether anything is left of the run.
bool drop_repeated(TestRun& run) {
  const auto is_repeated = [](const FailedTest& test) { return test.name.empty(); };
  std::erase_if(run.flaky, is_repeated);
  const auto repeated = static_cast<std::int64_t>(std::erase_if(run.failures, is_repeated));
  run.failed -= repeated;
  return repeated == 0 || !run.failures.empty() || !run.flaky.empty();
}

}  // namespace

void merge_test_runs(std::vector<TestRun>& runs) {
  tests::limit_failures(runs);
  std::vector<ListedTest> listed;
  for (const bool reports : {false, true}) {
    for (TestRun& run : std::views::reverse(runs)) {
      if (is_test_report(run) == reports) {
        mark_repeated(run, run.failures, listed);
        mark_repeated(run, run.flaky, listed);
      }
    }
  }
  std::vector<TestRun> merged;
  for (TestRun& run : runs) {
    if (!drop_repeated(run)) {
      continue;
    }
    if (is_test_report(run)) {
      tests::add_run(merged, std::move(run));
    } else {
      merged.push_back(std::move(run));
    }
  }
  runs = std::move(merged);
}

}  // namespace rca::read
