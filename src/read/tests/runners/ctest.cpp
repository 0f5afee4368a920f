#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

/// What a test printed is any program's, and ends with its failure more often than it starts with it.
Message ctest_message(Lines lines) {
  static const Regex k_known(R"(: Failure$|^Traceback \(most|^E   |panicked at )");
  static const Regex k_failure(R"((?i)\b(?:error|assert\w*|failed|fatal|exception)\b)");
  if (first_match(lines, k_known) < lines.size()) {
    return any_message(lines);
  }
  const std::size_t failure = first_match(lines, k_failure);
  return failure < lines.size() ? message_from(lines, failure) : Message();
}

class Ctest : public Runner {
 public:
  explicit Ctest(const Source& source) : Runner(source, "ctest", ctest_message) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_start(R"(^Start +\d+: )");
    static const Regex k_result(
        R"(^(?:\d+/\d+ )?Test +#\d+: (.+?) \.* *(?:\*\*\*)?(Passed|Failed|Timeout|Exception|Skipped|Not Run|Subprocess|Child).* sec$)");
    static const Regex k_summary(R"(^\d+% tests passed, \d+ tests failed out of \d+)");
    if (line.text.starts_with("Test project ")) {
      begin(line);
    } else if (k_start.found_in(line.words)) {
      close();
    } else if (const auto result = match(k_result, line.words)) {
      read_result(line, (*result)[1], (*result)[2]);
    } else if (k_summary.found_in(line.text)) {
      const std::int64_t failed = number_before(line.text, "tests failed");
      end(line, Counts{std::max<std::int64_t>(number_after(line.text, "out of") - failed, 0), failed});
    } else {
      return false;
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (m_open) {
      m_open->text.mark(line.text.ends_with(": Failure") ? 8 : 0);
      add_text(line);
    }
  }

 private:
  void read_result(const Printed& line, std::string_view name, std::string_view result) {
    close();
    if (result == "Passed") {
      m_tally.pass(name);
    } else if (result != "Skipped" && !contains(line.text, "(Disabled)")) {
      Draft& draft = open(line, name);
      if (result != "Failed") {
        draft.kind = result == "Timeout" ? FailedTest::Kind::timeout : FailedTest::Kind::error;
      }
    }
  }
};

}  // namespace

RunnerKind ctest_runner() {
  return {{"Test project ", "Start ", "0/", "Test #", "0% tests passed"}, make_runner<Ctest>};
}

}  // namespace rca::read::tests
