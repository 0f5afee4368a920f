#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

/// `cargo test`, and nextest, which prints the former's output below each test that failed.
class Cargo : public Runner {
 public:
  explicit Cargo(const Source& source) : Runner(source, "cargo", any_message) {}

  bool read_cue(const Printed& line) override {
    if (line.words.starts_with("thread '") && m_open) {
      m_open->text.mark(8);
      return false;
    }
    return read_nextest(line) || (!m_is_nextest && read_libtest(line));
  }

  void read_other(const Printed& line) override { add_text(line); }

 private:
  bool read_libtest(const Printed& line) {
    static const Regex k_start(R"(^running \d+ tests?$)");
    static const Regex k_failed(R"(^test (.+?)(?: - should panic)? \.\.\. FAILED$)");
    static const Regex k_output(R"(^---- (.+) stdout ----$)");
    if (k_start.found_in(line.text)) {
      begin(line);
    } else if (const auto failed = match(k_failed, line.text)) {
      open(line, (*failed)[1]);
      close();
    } else if (const auto output = match(k_output, line.text)) {
      open(line, (*output)[1]);
    } else if (line.text == "failures:") {
      close();
    } else if (line.text.starts_with("test result: ")) {
      end(line, Counts{number_before(line.text, "passed"), number_before(line.text, "failed"),
                       number_before(line.text, "ignored")});
    } else {
      return false;
    }
    return true;
  }

  bool read_nextest(const Printed& line) {
    static const Regex k_start(R"(^ +Starting \d+ tests? across \d+ binar)");
    static const Regex k_result(
        R"(^ *(?:TRY \d+ )?(PASS|FAIL|TIMEOUT|TMT|ABORT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\(.*?\) )?(\S+) (\S+)$)");
    static const Regex k_summary(R"(^ +Summary \[ *[\d.]+s\] [\d/]+ tests? run: )");
    if (k_start.found_in(line.text)) {
      begin(line);
      m_is_nextest = true;
      m_has_summary = false;
    } else if (const auto result = match(k_result, line.text)) {
      // The summary is followed by the failures once more.
      if (!m_has_summary) {
        read_result(line, *result);
      }
    } else if (k_summary.found_in(line.text)) {
      end(line, Counts{number_before(line.text, "passed"),
                       number_before(line.text, "failed") + number_before(line.text, "timed out"),
                       number_before(line.text, "skipped")});
      m_is_nextest = false;
      m_has_summary = true;
    } else {
      return false;
    }
    return true;
  }

  void read_result(const Printed& line, const Groups& result) {
    m_is_nextest = true;
    if (result[1] == "PASS") {
      close();
      m_tally.pass(result[3], result[2]);
      return;
    }
    Draft& draft = open(line, result[3], result[2]);
    if (result[1] != "FAIL") {
      draft.kind = result[1].starts_with('T') ? FailedTest::Kind::timeout : FailedTest::Kind::error;
    }
  }

  bool m_is_nextest = false;
  bool m_has_summary = false;
};

}  // namespace

RunnerKind cargo_runner() {
  return {{"running ", "test ", "---- ", "failures:", "thread '", "Starting ", "Summary [", "TRY ", "PASS [", "FAIL [",
           "TIMEOUT [", "ABORT [", "SIG"},
          make_runner<Cargo>};
}

}  // namespace rca::read::tests
