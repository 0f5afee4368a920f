#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

class Googletest : public Runner {
 public:
  explicit Googletest(const Source& source) : Runner(source, "googletest", any_message), m_output(source.redactor) {}

  bool read_cue(const Printed& line) override {
    const std::string_view rest = after(line.words, "] ");
    if (line.words.starts_with("[=")) {
      rest.starts_with("Running ") ? begin(line) : end(line);
    } else if (line.words.starts_with("[ RUN")) {
      m_tally.note(line.number);
      m_running = rest;
      m_output.clear();
    } else if (!m_running.empty() && rest.starts_with(m_running)) {
      read_result(line);
    } else if (line.words.starts_with("[  FAILED") && rest.ends_with(" ms)")) {
      // With --gtest_brief, no line says that a test has started.
      m_running = before(before(rest, " "), ",");
      read_result(line);
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (!m_running.empty()) {
      m_output.mark(line.text.ends_with(": Failure") ? 8 : 0);
      m_output.add(line.number, line.text);
    }
  }

 private:
  void read_result(const Printed& line) {
    if (line.words.starts_with("[  FAILED")) {
      open(line, m_running).text = m_output;
      close();
    } else if (line.words.starts_with("[  SKIPPED")) {
      m_tally.count({.skipped = 1});
    } else {
      m_tally.count({.passed = 1});
    }
    m_running.clear();
    m_output.clear();
  }

  std::string m_running;
  Transcript m_output;
};

}  // namespace

RunnerKind googletest_runner() {
  return {{"[==========] ", "[ RUN      ] ", "[       OK ] ", "[  SKIPPED ] ", "[  FAILED  ] "},
          make_runner<Googletest>};
}

}  // namespace rca::read::tests
