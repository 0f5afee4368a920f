#include "read/tests/runners.hpp"

#include <algorithm>
#include <utility>

namespace rca::read::tests {
namespace {

/// Python's unittest, and the runners that print as it does.
class Unittest : public Runner {
 public:
  explicit Unittest(const Source& source) : Runner(source, "unittest", python_message) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_rule("={70}|-{70}");
    static const Regex k_failure(R"(^(FAIL|ERROR): (\S+) \(([\w.]+)\)(.*))");
    static const Regex k_ran(R"(^Ran \d+ tests? in \d+\.\d+s$)");
    static const Regex k_verdict(R"(^(?:OK|FAILED)(?: \(.*=\d+\))?$)");
    const bool is_below_rule = std::exchange(m_is_below_rule, false);
    if (k_rule.matches_all_of(line.text)) {
      m_is_below_rule = line.text.front() == '=';
      if (m_is_below_rule || (m_open && !m_open->text.empty())) {
        close();
      }
    } else if (const auto failure = is_below_rule ? match(k_failure, line.text) : std::nullopt) {
      read_failure(line, *failure);
    } else if (k_ran.found_in(line.text)) {
      m_ran = number_after(line.text, "Ran");
    } else if (m_ran && k_verdict.found_in(line.text)) {
      read_verdict(line);
    } else {
      if (line.text.starts_with("test_") && contains(line.text, ") ... ")) {
        m_tally.note(line.number);
      }
      return false;
    }
    return true;
  }

  void read_other(const Printed& line) override {
    m_is_below_rule = false;
    if (!m_open) {
      return;
    }
    m_is_captured = m_is_captured || line.text == "Stdout:" || line.text == "Stderr:";
    if (m_is_captured) {
      m_open->printed.add(line.number, line.text);
    } else if (!m_echo.is_echo(line.text)) {
      m_open->text.add(line.number, line.text);
    }
  }

 private:
  void read_failure(const Printed& line, const Groups& failure) {
    // Since Python 3.11 the brackets hold the method too.
    std::string name(failure[3]);
    if (name.starts_with("unittest.loader.")) {
      ++m_modules;
      return;
    }
    if (last_part(name, '.') != failure[2]) {
      name.append(".").append(failure[2]);
    }
    Draft& draft = open(line, name.append(failure[4]));
    if (failure[1] == "ERROR") {
      draft.kind = FailedTest::Kind::error;
    }
    m_is_captured = false;
  }

  void read_verdict(const Printed& line) {
    const std::int64_t bad = number_after(line.text, "(failures=") + number_after(line.text, "errors=");
    const std::int64_t skipped = number_after(line.text, "skipped=");
    if (line.text.starts_with("FAILED")) {
      m_tally.spoil();
    }
    end(line,
        Counts{std::max<std::int64_t>(*m_ran - bad - skipped, 0), std::max<std::int64_t>(bad - m_modules, 0), skipped});
    m_ran.reset();
    m_modules = 0;
  }

  PythonEcho m_echo;
  std::optional<std::int64_t> m_ran;
  std::int64_t m_modules = 0;  ///< that could not be imported
  bool m_is_below_rule = false;
  bool m_is_captured = false;
};

}  // namespace

RunnerKind unittest_runner() {
  return {{"test_", "=====", "-----", "FAIL: ", "ERROR: ", "Ran ", "OK", "FAILED ("}, make_runner<Unittest>};
}

}  // namespace rca::read::tests
