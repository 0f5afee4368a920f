#include "read/tests/ginkgo_text.hpp"
#include "read/tests/reports/reports.hpp"
#include "read/tests/reports/unbuilt.hpp"
#include "read/tests/reports/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_longest_junit_line = 64 * 1024;

/// PHPUnit and Playwright start a failure's text with the test's name.
Message junit_message(Lines lines) {
  static const Regex k_title(R"(^\s*(?:\S+::\w+(?: with data set .*)?$|(?:\[[^\]]+\] › )?\S+:\d+:\d+ (?:› )?\w))");
  std::size_t start = 0;
  while (start + 1 < lines.size() && (k_title.found_in(lines[start].text) || trim(lines[start].text).empty())) {
    ++start;
  }
  Message message = any_message(lines.subspan(start));
  message.at += start;
  return message;
}

bool is_go_name(std::string_view name) {
  static const Regex k_name(R"((?:Test|Example|Fuzz|Benchmark)\S*)");
  return k_name.matches_all_of(name);
}

/// JUnit's XML has no standard. This reads what the common runners write.
class Junit : public XmlVisitor {
 public:
  explicit Junit(const Source& source) : m_source(source), m_tally(source, "junit report") {}

  void open(std::int64_t line, std::string_view element, const StringMap& attributes) override {
    end_line();
    m_tally.note(line);
    if (element == "testsuite" || element == "testsuites") {
      open_suite(line, attributes);
    } else if (element == "testcase") {
      open_case(line, value_at(attributes, "classname"), value_at(attributes, "name"), value_at(attributes, "status"));
    } else if (element == "failure" || element == "error" || element == "flakyFailure" || element == "flakyError") {
      open_failure(line, element, attributes);
    } else if (m_case && element == "skipped") {
      m_case->is_skipped = true;
    } else if (m_case && (element == "system-out" || element == "system-err")) {
      m_target = &m_case->draft.printed;
    } else if (element != "stackTrace") {
      m_target = nullptr;
    }
  }

  void close(std::int64_t line, std::string_view element) override {
    end_line();
    m_tally.note(line);
    m_target = nullptr;
    if (m_case && (element == "testcase" || m_case->is_suites)) {
      end_case();
    }
  }

  void add_text(std::int64_t line, std::string_view text) override {
    while (m_target != nullptr && !text.empty()) {
      if (m_line.text.empty()) {
        m_line.number = line;
      }
      const std::string_view piece = before(text, "\n");
      if (m_line.text.size() < k_longest_junit_line) {
        m_line.text += piece;
      }
      if (piece.size() < text.size()) {
        add_line();
      }
      text = after(text, "\n");
    }
  }

  /// What was read before any damage counts.
  std::vector<TestRun> finish(bool is_whole) {
    end_line();
    if (m_case && m_case->has_failed) {
      end_case();
    }
    if (!m_has_cases) {
      m_tally.count(m_declared);
    }
    if (m_has_go_names) {
      m_tally.drop_parents();
    }
    if (!is_whole || !m_unbuilt.name.empty()) {
      m_tally.spoil();
    }
    m_tally.end(m_summary);
    return m_tally.finish();
  }

  const Unbuilt& unbuilt() const { return m_unbuilt; }

 private:
  struct Case {
    explicit Case(const Source& source) : draft(source) {}

    Draft draft;
    Line message;            ///< the attribute
    bool is_suites = false;  ///< a failure that stands in no test
    bool has_failure = false;
    bool has_failed = false;
    bool is_flaky = false;
    bool is_skipped = false;
    bool repeats_message = false;
  };

  void open_suite(std::int64_t line, const StringMap& attributes) {
    const auto count = [&](const std::string& name) {
      return std::clamp<std::int64_t>(parse_integer(value_at(attributes, name)).value_or(0), 0, 1'000'000'000);
    };
    m_suite = value_at(attributes, "name");
    m_failed_in_suite.clear();
    if (m_summary.empty() && attributes.contains("tests")) {
      m_declared = {.failed = count("failures") + count("errors"), .skipped = count("skipped")};
      m_declared.passed = std::max<std::int64_t>(count("tests") - m_declared.failed - m_declared.skipped, 0);
      m_summary = m_source.cite(line, fmt::format(R"(tests="{}" failures="{}")", count("tests"), count("failures")));
    }
  }

  void open_case(std::int64_t line, const std::string& owner, const std::string& name, const std::string& status) {
    m_target = nullptr;
    m_has_cases = true;
    Case& test = m_case.emplace(m_source);
    test.draft.named_at.line = line;
    test.has_failed = status == "failed" || status == "fail";
    test.is_skipped = status == "skipped" || status == "notrun" || status == "pending" || status == "disabled";
    if (name.starts_with("[It] ")) {
      test.draft.name = ginkgo_name(name);
    } else if (owner.empty() || name.starts_with(owner)) {
      test.draft.name = name.empty() ? m_suite : name;
    } else if (contains(owner, " ") || (is_go_name(name) && contains(owner, "/"))) {
      test.draft.name = name.empty() ? owner : name;
      test.draft.suite = owner;
    } else {
      test.draft.name = owner + "::" + name;
    }
    m_has_go_names = m_has_go_names || is_go_name(name);
  }

  void open_failure(std::int64_t line, std::string_view element, const StringMap& attributes) {
    if (!m_case) {
      open_case(line, "", m_suite, "");
      m_case->is_suites = true;
    }
    const bool is_flaky = element.starts_with("flaky");
    m_case->is_flaky = m_case->is_flaky || is_flaky;
    m_case->has_failed = m_case->has_failed || !is_flaky;
    // A second one is a later try's, or the teardown's.
    if (std::exchange(m_case->has_failure, true)) {
      m_target = &m_case->draft.printed;
      return;
    }
    m_case->message = {line, value_at(attributes, "message")};
    if (element == "error") {
      m_case->draft.kind = FailedTest::Kind::error;
    }
    if (value_at(attributes, "type") == "timedout") {
      m_case->draft.kind = FailedTest::Kind::timeout;
    }
    m_target = &m_case->draft.text;
  }

  void add_line() {
    const std::string text = std::exchange(m_line.text, {});
    if (m_target != &m_case->draft.text) {
      m_target->add(m_line.number, text);
      return;
    }
    const std::string_view words = trim(text);
    const std::string_view first = trim(before(trim(m_case->message.text), "\n"));
    m_case->repeats_message = m_case->repeats_message || contains(text, first);
    if (!words.starts_with("=== RUN ") && !words.starts_with("--- FAIL: ") && !is_code_frame(text)) {
      // pytest's lines come after its source, and testify's after the test's log.
      m_target->mark(text.starts_with("E ") || words.starts_with("Error Trace:") ? 8 : 0);
      m_target->add(m_line.number, text);
    }
  }

  void end_line() {
    if (m_target != nullptr && !m_line.text.empty()) {
      add_line();
    }
  }

  /// The text without Python's echoed source, and below the message unless it holds that too.
  Transcript whole_text(const Case& test) const {
    static const Regex k_python(R"(^(?:E   |Traceback \(most recent call last\):))");
    static const Regex k_no_message(R"((?i)\s*(?:(?:test )?(?:failed|failure|error)\.?)?\s*)");
    const std::vector<Line> lines = test.draft.text.lines();
    const bool is_python = first_match(lines, k_python) < lines.size();
    Transcript text(m_source.redactor);
    if (!test.repeats_message && !is_python && !k_no_message.matches_all_of(test.message.text)) {
      text.add_all(test.message.number, test.message.text);
    }
    PythonEcho echo;
    text.mark(static_cast<int>(lines.size()));
    for (const Line& line : lines) {
      if (!is_python || !echo.is_echo(line.text)) {
        text.add(line.number, line.text);
      }
    }
    return text;
  }

  static bool is_unbuilt(const Case& test) {
    static const Regex k_go(R"(^FAIL\s+\S+ \[(?:build|setup) failed\])");
    const std::vector<Line> lines = test.draft.text.lines();
    return test.message.text == "collection failure" || contains(test.draft.name, "[build failed]") ||
           first_match(lines, k_go) < lines.size();
  }

  void end_case() {
    Case test = std::move(*m_case);
    m_case.reset();
    Draft& draft = test.draft;
    if (!test.has_failed && !test.is_flaky) {
      // Only a name from code is sure to be unique, so that its second result is a retry's.
      if (!test.is_skipped && !contains(draft.name, " ") && m_failed_in_suite.contains(draft.name)) {
        m_tally.pass(draft.name, draft.suite);
      } else {
        m_tally.count({.passed = test.is_skipped ? 0 : 1, .skipped = test.is_skipped ? 1 : 0});
      }
      return;
    }
    // pytest lists a test once more if its teardown fails too.
    if (test.message.text.starts_with("failed on teardown") && m_failed_in_suite.contains(draft.name)) {
      return;
    }
    draft.text = whole_text(test);
    if (is_ginkgo_bystander(test.message.text)) {
      m_tally.count({.skipped = 1});
    } else if (!is_unbuilt(test)) {
      draft.named_at = m_source.cite(draft.named_at.line, draft.name);
      add_failure(failed_test(draft, junit_message, m_source), test.has_failed);
    } else if (m_unbuilt.name.empty()) {
      m_unbuilt = {draft.name == "TestMain" ? m_suite : draft.name, draft.text.lines()};
    }
  }

  void add_failure(FailedTest test, bool is_last_try) {
    if (!is_last_try) {
      m_tally.count({.passed = 1});
      m_tally.flake(std::move(test));
      return;
    }
    if (m_failed_in_suite.size() < k_most_failures) {
      m_failed_in_suite.insert(test.name);
    }
    m_tally.fail(std::move(test));
  }

  Source m_source;
  Tally m_tally;
  Unbuilt m_unbuilt;
  Citation m_summary;
  Counts m_declared;
  bool m_has_cases = false;
  bool m_has_go_names = false;
  std::string m_suite;
  std::set<std::string> m_failed_in_suite;
  std::optional<Case> m_case;
  Transcript* m_target = nullptr;  ///< one of the case's
  Line m_line;
};

}  // namespace
}  // namespace rca::read::tests

namespace rca::read {

bool starts_like_junit(std::string_view start) {
  static const Regex k_root(R"((?s)^(?:\xEF\xBB\xBF)?\s*)"
                            R"((?:(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\])?\s*>)\s*)*<testsuites?[\s/>])");
  return k_root.found_in(start.substr(0, 4096));
}

bool is_junit(const OpenFile& file) {
  return starts_like_junit(file.start);
}

FileFacts read_junit(const OpenFile& file) {
  FileFacts facts;
  tests::Junit junit({file.name, file.options.redactor});
  const std::string problem = tests::read_xml(file, junit);
  facts.tests = junit.finish(problem.empty());
  tests::add_unbuilt(junit.unbuilt(), file, facts);
  if (!problem.empty()) {
    facts.gaps.push_back(fmt::format("{}: {}", file.name, problem));
  }
  return facts;
}

}  // namespace rca::read
