#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

class Vitest : public Runner {
 public:
  explicit Vitest(const Source& source) : Runner(source, "vitest") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_failure(R"(^FAIL +(?:\S+ +)?(\S+\.[cm]?[jt]sx?) > (.+))");
    static const Regex k_summary(R"(^Tests +(?:\d+ [a-z ]+ \| )*\d+ [a-z ]+ \(\d+\)$)");
    if (line.words.starts_with("RUN  v")) {
      end_failures();
      begin(line);
    } else if (const auto failure = match(k_failure, line.words)) {
      read_failure(line, (*failure)[1], (*failure)[2]);
    } else if (line.words.starts_with("⎯") || line.words.starts_with("Test Files ")) {
      end_failures();
      if (contains(line.words, "Unhandled") || contains(line.words, " failed")) {
        m_tally.spoil();
      }
    } else if (k_summary.found_in(line.words)) {
      end_failures();
      end(line, Counts{number_before(line.text, "passed"), number_before(line.text, "failed"),
                       number_before(line.text, "skipped")});
    } else {
      return false;
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (!m_failures.empty() && !is_code_frame(line.text)) {
      m_failures.back().text.add(line.number, line.text);
    }
  }

 private:
  void read_failure(const Printed& line, std::string_view file, std::string_view name) {
    if (!m_failures.empty() && !m_failures.back().text.empty()) {
      end_failures();
    }
    if (m_failures.size() < k_most_failures) {
      Draft& draft = m_failures.emplace_back(m_source);
      draft.name = name;
      draft.suite = file;
      draft.named_at = cite(line);
    }
  }

  void end_failures() {
    for (Draft& draft : m_failures) {
      draft.text = m_failures.back().text;
      m_tally.fail(failed_test(draft, leading_message, m_source));
      if (&draft != &m_failures.back()) {
        draft.text.clear();
      }
    }
    m_failures.clear();
  }

  void at_end() override { end_failures(); }

  std::vector<Draft> m_failures;  ///< tests with the same error are listed above one copy of it
};

}  // namespace

RunnerKind vitest_runner() {
  return {{"RUN  v", "FAIL  ", "⎯", "Test Files ", "Tests  "}, make_runner<Vitest>};
}

}  // namespace rca::read::tests
