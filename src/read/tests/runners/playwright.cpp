#include "read/tests/runners.hpp"

#include <algorithm>
#include <utility>

namespace rca::read::tests {
namespace {

/// Playwright prints the failures of flaky tests too, and tells them apart in its summary.
class Playwright : public Runner {
 public:
  explicit Playwright(const Source& source) : Runner(source, "playwright") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_start(R"(^Running \d+ tests? using \d+ workers?)");
    static const Regex k_failure(R"(^\d+\) (.*))");
    static const Regex k_count(
        R"(^\d+ (failed|flaky|passed|skipped|interrupted|did not run|errors? .*)(?: \([\w.]+\))?$)");
    if (k_start.found_in(line.text)) {
      at_end();
      begin(line);
      m_is_running = true;
      return true;
    }
    if (const auto failure = match(k_failure, line.words)) {
      const auto title = match(title_pattern(), (*failure)[1]);
      if (title) {
        open(line, (*title)[3], suite_of(*title)).location = (*title)[2];
        m_is_running = true;
      }
      return title.has_value();
    }
    const auto count = m_is_running && line.text.starts_with("  ") ? match(k_count, line.words) : std::nullopt;
    if (count) {
      read_count(line, (*count)[1]);
    }
    return count.has_value();
  }

  void read_other(const Printed& line) override {
    if (line.words.starts_with("attachment #") || line.words.starts_with("Retry #")) {
      close();
    } else if (const auto title = m_lists_flaky ? match(title_pattern(), line.words) : std::nullopt) {
      pass_flaky(*title);
    } else if (m_open) {
      Runner::read_other(line);
    }
  }

 private:
  static const Regex& title_pattern() {
    static const Regex k_title(R"(^(?:(\[[^\]]+\]) › )?(\S+:\d+):\d+ › (.+?)(?: (?:─)+| =+)?$)");
    return k_title;
  }

  static std::string suite_of(const Groups& title) {
    return std::string(trim(std::string(title[1]) + " " + std::string(before(title[2], ":"))));
  }

  /// Above a failure, the title goes on with the step that failed.
  void pass_flaky(const Groups& title) {
    const std::string suite = suite_of(title);
    const auto& failures = m_tally.failures();
    const auto failure = std::ranges::find_if(failures, [&](const FailedTest& test) {
      return test.suite == suite && (test.name == title[3] || test.name.starts_with(std::string(title[3]) + " › "));
    });
    if (failure != failures.end()) {
      m_tally.pass(std::string(failure->name), suite);
    }
  }

  void read_count(const Printed& line, std::string_view what) {
    close();
    const std::int64_t count = number_before(line.words, what);
    m_lists_flaky = what == "flaky";
    if (what == "failed") {
      m_counts.failed = count;
    } else if (what == "passed" || what == "flaky") {
      m_counts.passed += count;
    } else if (what == "skipped" || what == "did not run") {
      m_counts.skipped += count;
    } else {
      m_tally.spoil();
    }
    m_tally.note(line.number);
    if (m_summary.empty()) {
      m_summary = cite(line);
    }
  }

  void at_end() override {
    if (!m_summary.empty()) {
      m_tally.end(std::exchange(m_summary, {}), std::exchange(m_counts, {}));
    }
    m_lists_flaky = false;
  }

  Citation m_summary;
  Counts m_counts;
  bool m_is_running = false;
  bool m_lists_flaky = false;
};

}  // namespace

RunnerKind playwright_runner() {
  return {
      {"Running ", "0) ", "0 failed", "0 flaky", "0 passed", "0 skipped", "0 interrupted", "0 did not run", "0 error"},
      make_runner<Playwright>};
}

}  // namespace rca::read::tests
