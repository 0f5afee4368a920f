#include "read/tests/runners.hpp"

#include <utility>

namespace rca::read::tests {
namespace {

/// Mocha, and so Cypress. The failures come after the summary.
class Mocha : public Runner {
 public:
  explicit Mocha(const Source& source) : Runner(source, "mocha") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_count(R"(^ +\d+ (?:passing \(\d+\w+\)|pending|failing)$)");
    static const Regex k_title(R"(^  \d+\) (.+))");
    if (line.words.starts_with("✔") || line.words.starts_with("✓")) {
      if (line.text.starts_with("    ")) {
        at_end();
        m_tally.note(line.number);
      }
      return false;
    }
    if (k_count.found_in(line.text)) {
      read_count(line);
      return true;
    }
    const auto title = m_counts.failed > 0 ? match(k_title, line.text) : std::nullopt;
    if (title) {
      open(line, "");
      read_title((*title)[1]);
    }
    return title.has_value();
  }

  void read_other(const Printed& line) override {
    if (m_open && m_is_in_title && !line.words.empty()) {
      read_title(line.words);
    } else if (m_open && !m_open->text.empty() && !m_has_stack) {
      // A message of several lines is not indented.
      m_has_stack = line.words.starts_with("at ");
      add_text(line);
    } else {
      m_is_in_title = false;
      Runner::read_other(line);
    }
  }

 private:
  void read_count(const Printed& line) {
    if (contains(line.text, "passing")) {
      if (!m_summary.empty()) {
        at_end();
      }
      m_counts.passed = number_before(line.text, "passing");
      m_summary = cite(line);
    } else if (contains(line.text, "pending")) {
      m_counts.skipped = number_before(line.text, "pending");
    } else {
      m_counts.failed = number_before(line.text, "failing");
      m_summary = cite(line);
    }
  }

  /// The title has a line for each suite, and ends in a colon.
  void read_title(std::string_view words) {
    m_is_in_title = !words.ends_with(':') && m_open->name.size() < 1000;
    m_has_stack = false;
    m_open->name.append(" ").append(words.substr(0, words.size() - (words.ends_with(':') ? 1 : 0)));
  }

  void at_end() override {
    if (!m_summary.empty()) {
      close();
      m_tally.end(std::exchange(m_summary, {}), std::exchange(m_counts, {}));
    }
  }

  Citation m_summary;
  Counts m_counts;
  bool m_is_in_title = false;
  bool m_has_stack = false;
};

}  // namespace

RunnerKind mocha_runner() {
  return {{"✔ ", "✓ ", "0 passing", "0 pending", "0 failing", "0) "}, make_runner<Mocha>};
}

}  // namespace rca::read::tests
