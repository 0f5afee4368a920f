#include "read/tests/runners.hpp"

#include <algorithm>
#include <utility>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_most_go_tests = 10'000;
constexpr std::size_t k_go_output_bytes = std::size_t{3} << 20U;

/// `go test`, with or without -v, and so kuttl and Chainsaw. One run holds all its packages.
class GoTest : public Runner {
 public:
  explicit GoTest(const Source& source) : Runner(source, "go test"), m_unowned(source.redactor) {}

  bool read_cue(const Printed& line) override {
    if (line.text.starts_with("=== ")) {
      return read_turn(line);
    }
    if (line.words.starts_with("--- ")) {
      return read_result(line);
    }
    if (line.text.starts_with("panic: ")) {
      return read_panic(line);
    }
    if (line.text.starts_with("- Failed  tests ")) {
      return read_chainsaws_summary(line);
    }
    if (line.words.starts_with("| ")) {
      follow_chainsaw(line);
      return false;
    }
    return read_package_end(line);
  }

  void read_other(const Printed& line) override {
    if (m_time_out && read_running_test(line)) {
      return;
    }
    if (m_current == nullptr) {
      if (line.is_indented() || m_is_dying) {
        m_unowned.add(line.number, line.text);
      }
      return;
    }
    // Below its result, only a test's log and its panic are its own.
    if (m_current->has_failed && !m_is_dying && !line.is_indented() && !m_current->name.starts_with("Example")) {
      m_current = nullptr;
      return;
    }
    m_current->output.mark(lines_to_mark(line));
    m_current->output.add(line.number, line.text);
    m_current->has_error = m_current->has_error || line.words == "=== ERROR";
    m_current->last_line = line.number;
    m_new_bytes += line.text.size() + sizeof(Line);
    if (m_new_bytes > k_go_output_bytes) {
      drop_old_output();
    }
  }

 private:
  struct Test {
    std::string name;
    Transcript output;
    Citation named_at;
    std::int64_t last_line = 0;
    bool is_running = false;
    bool has_failed = false;
    bool has_error = false;  ///< of one of Chainsaw's operations
  };

  static int lines_to_mark(const Printed& line) {
    if (line.words.starts_with("Error Trace:") || line.text.starts_with("panic: ")) {
      return 14;
    }
    const std::string_view place = before(line.words.substr(0, 80), ":");
    if (place.ends_with("_test.go") || place == "case.go") {
      return 2;
    }
    return contains(line.words, "| ERROR ") ? 10 : 0;
  }

  /// Null past the limit.
  Test* test_named(std::string_view name) {
    auto found = m_tests.find(name);
    if (found == m_tests.end()) {
      if (name.empty() || name.size() > 1000 || m_tests.size() >= k_most_go_tests) {
        return nullptr;
      }
      found = m_tests.emplace(name, Test{std::string(name), Transcript(m_source.redactor)}).first;
    }
    return &found->second;
  }

  bool read_turn(const Printed& line) {
    const std::string_view verb = before(line.text.substr(4), " ");
    m_tally.note(line.number);
    m_current = test_named(trim(line.text.substr(4 + verb.size())));
    if (m_current != nullptr && verb != "NAME") {
      m_current->is_running = verb != "PAUSE";
      m_last_failed = nullptr;
    }
    m_is_open = true;
    return true;
  }

  bool read_result(const Printed& line) {
    const std::string_view verb = line.words.substr(4, 4);
    const std::string_view name = before(line.words.substr(10), " ");
    // An indented result that is no subtest's is part of a test's log.
    if (name.empty() || (line.is_indented() && !contains(name, "/"))) {
      return false;
    }
    m_tally.note(line.number);
    m_is_open = true;
    m_current = nullptr;
    if (verb == "FAIL" && !std::exchange(m_wraps_ginkgo, false)) {
      m_current = m_last_failed = mark_failed(name, cite(line));
      return true;
    }
    m_last_failed = nullptr;
    if (const auto test = m_tests.find(name); test != m_tests.end() && !test->second.has_failed) {
      m_tests.erase(test);
    }
    if (verb == "PASS" && std::ranges::count(m_tally.failures(), name, &FailedTest::name) > 0) {
      add_once(m_passed_again, std::string(name));
    } else {
      m_tally.count({.passed = verb == "PASS" ? 1 : 0, .skipped = verb == "SKIP" ? 1 : 0});
    }
    m_names_passes = true;
    return true;
  }

  Test* mark_failed(std::string_view name, const Citation& named_at) {
    Test* test = test_named(name);
    if (test == nullptr) {
      m_tally.count({.failed = 1});
    } else if (!test->has_failed) {
      test->has_failed = true;
      test->named_at = named_at;
    }
    return test;
  }

  bool read_panic(const Printed& line) {
    if (line.text.starts_with("panic: test timed out")) {
      m_time_out = cite(line);
      m_is_open = true;
      m_current = nullptr;
      return true;
    }
    // Go prints the result of the test that panicked first.
    if (m_last_failed != nullptr) {
      m_current = m_last_failed;
    }
    m_is_dying = true;
    return false;
  }

  bool read_running_test(const Printed& line) {
    static const Regex k_running(R"(^\s+(\S+) \(\d[\w.]*\)$)");
    if (const auto running = match(k_running, line.text)) {
      add_once(m_timed_out, std::string((*running)[1]));
    }
    return true;
  }

  /// Chainsaw names the test in each line, and may leave out Go's own marks.
  void follow_chainsaw(const Printed& line) {
    static const Regex k_columns(R"(^\| \d\d:\d\d:\d\d \| (\S+) +\|)");
    const auto columns = match(k_columns, line.words);
    if (columns && (m_current == nullptr || (!m_current->is_running && !contains(m_current->name, (*columns)[1])))) {
      m_tally.note(line.number);
      m_current = test_named("chainsaw/" + std::string((*columns)[1]));
    }
  }

  bool read_chainsaws_summary(const Printed& line) {
    const bool has_failures = number_after(line.text, "tests") > 0;
    if (has_failures && !m_tally.has_failed()) {
      for (auto& [name, test] : m_tests) {
        if (test.has_error) {
          mark_failed(name, cite(line));
        }
      }
    }
    end_package(line, "", has_failures);
    return true;
  }

  bool read_package_end(const Printed& line) {
    static const Regex k_package(R"(^(ok|FAIL)\s+(\S+)\s+(?:\d+\.\d+s|\(cached\)|\[(?:build|setup) failed\]))");
    if (line.text.starts_with("FAIL! -")) {
      m_wraps_ginkgo = true;
    } else if (const auto package = match(k_package, line.text)) {
      end_package(line, (*package)[2], (*package)[1] == "FAIL");
      return true;
    } else if (m_is_open && (line.text == "PASS" || line.text == "FAIL")) {
      // A test program that runs by itself names no package.
      m_verdict = cite(line);
      m_current = nullptr;
      return true;
    }
    return false;
  }

  void end_package(const Printed& line, std::string_view package, bool has_failed) {
    m_summary = cite(line);
    m_verdict = {};
    m_tally.note(line.number);
    settle_package(package, has_failed);
  }

  void mark_unfinished() {
    const bool is_listed = !m_timed_out.empty();
    for (auto& [name, test] : m_tests) {
      if (m_time_out && !is_listed && test.is_running && !test.has_failed) {
        m_timed_out.push_back(name);
      }
    }
    for (const std::string& name : m_timed_out) {
      if (Test* test = mark_failed(name, *m_time_out)) {
        test->output.add(m_time_out->line, m_time_out->text);
      }
    }
    // A panic in another goroutine leaves the running test without a result.
    if (m_is_dying && m_current != nullptr && m_current->is_running) {
      mark_failed(m_current->name, m_summary);
    }
  }

  bool has_failed_subtest(const std::string& name) const {
    const std::string prefix = name + "/";
    for (auto it = m_tests.lower_bound(prefix); it != m_tests.end() && it->first.starts_with(prefix); ++it) {
      if (it->second.has_failed) {
        return true;
      }
    }
    return false;
  }

  FailedTest failure_of(const Test& test, std::string_view package) const {
    Draft draft(m_source);
    draft.name = test.name;
    draft.suite = package;
    draft.named_at = test.named_at;
    draft.text = test.output;
    // A subtest may report through its parent, and a log may start after the test did.
    const auto parent = m_tests.find(before(test.name, "/"));
    if (draft.text.empty() && parent != m_tests.end()) {
      draft.text = parent->second.output;
    }
    if (draft.text.empty() && !go_message(m_unowned.lines()).text.empty()) {
      draft.text = m_unowned;
    }
    return failed_test(draft, go_message, m_source);
  }

  void settle_package(std::string_view package, bool has_failed) {
    if (has_failed) {
      mark_unfinished();
    } else if (!m_names_passes) {
      for (const FailedTest& test : m_tally.failures()) {
        if (test.suite == package && !package.empty()) {
          m_passed_again.push_back(test.name);
        }
      }
    }
    for (const std::string& name : m_passed_again) {
      m_tally.pass(name, package);
    }
    std::vector<const Test*> leaves;
    for (const auto& [name, test] : m_tests) {
      if (test.has_failed && !has_failed_subtest(name)) {
        leaves.push_back(&test);
      }
    }
    std::ranges::stable_sort(leaves, {}, [](const Test* test) { return test->named_at.line; });
    for (const Test* test : leaves) {
      m_tally.fail(failure_of(*test, package));
    }
    if (has_failed && leaves.empty()) {
      m_tally.spoil();
    }
    m_tests.clear();
    m_unowned.clear();
    m_passed_again.clear();
    m_timed_out.clear();
    m_time_out.reset();
    m_current = m_last_failed = nullptr;
    m_is_open = m_is_dying = m_names_passes = m_wraps_ginkgo = false;
  }

  /// Subtests get their results only when their parent ends, so many may be waiting with their output.
  void drop_old_output() {
    std::vector<Test*> tests;
    tests.reserve(m_tests.size());
    for (auto& [name, test] : m_tests) {
      tests.push_back(&test);
    }
    std::ranges::sort(
        tests, {}, [](const Test* test) { return test->has_failed ? test->last_line - INT32_MAX : -test->last_line; });
    std::size_t bytes = 0;
    for (Test* test : tests) {
      bytes += test->output.bytes();
      if (bytes > k_go_output_bytes) {
        test->output.clear();
      }
    }
    m_new_bytes = 0;
  }

  void at_end() override {
    if (m_is_open) {
      m_summary = m_verdict.empty() && m_time_out ? *m_time_out : m_verdict;
      m_is_dying = m_is_dying && !m_summary.empty();
      settle_package("", m_verdict.text != "PASS");
    }
    if (!m_summary.empty()) {
      m_tally.end(m_summary);
    }
  }

  Citation m_summary;

  // Of the package in hand.
  std::map<std::string, Test, std::less<>> m_tests;  ///< those that have not passed
  Test* m_current = nullptr;
  Test* m_last_failed = nullptr;
  Transcript m_unowned;
  std::size_t m_new_bytes = 0;
  Strings m_passed_again;
  std::optional<Citation> m_time_out;
  Strings m_timed_out;
  Citation m_verdict;
  bool m_is_open = false;
  bool m_is_dying = false;
  bool m_names_passes = false;
  bool m_wraps_ginkgo = false;  ///< the next test to fail only ran a suite, whose specs are reported
};

}  // namespace

RunnerKind go_test_runner() {
  return {{"=== RUN ", "=== PAUSE ", "=== CONT ", "=== NAME", "--- FAIL: ", "--- PASS: ", "--- SKIP: ", "ok ", "FAIL",
           "PASS", "panic: ", "case.go:", "| ", "- Failed  tests "},
          make_runner<GoTest>};
}

}  // namespace rca::read::tests
