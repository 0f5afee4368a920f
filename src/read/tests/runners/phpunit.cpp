#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

class Phpunit : public Runner {
 public:
  explicit Phpunit(const Source& source) : Runner(source, "phpunit") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_start(R"(^PHPUnit \d+\.\d+\S* )");
    static const Regex k_list(R"(^There (?:was|were) \d+ ([\w ]+?)s?:$)");
    static const Regex k_title(R"(^\d+\) (\S+::.+))");
    static const Regex k_summary(R"(^(?:OK \(\d+ tests?, \d+ assertions?\)|Tests: \d+, Assertions: \d+))");
    if (k_start.found_in(line.text)) {
      begin(line);
    } else if (const auto list = match(k_list, line.text)) {
      close();
      m_list = (*list)[1];
    } else if (const auto title = m_list == "failure" || m_list == "error" ? match(k_title, line.text) : std::nullopt) {
      Draft& draft = open(line, (*title)[1]);
      if (m_list == "error") {
        draft.kind = FailedTest::Kind::error;
      }
    } else if (line.text == "FAILURES!" || line.text == "ERRORS!") {
      close();
    } else if (k_summary.found_in(line.text)) {
      const std::int64_t total = number_after(line.text, "Tests:") + number_after(line.text, "OK (");
      const std::int64_t failed = number_after(line.text, "Failures:") + number_after(line.text, "Errors:");
      const std::int64_t skipped = number_after(line.text, "Skipped:");
      end(line, Counts{std::max<std::int64_t>(total - failed - skipped, 0), failed, skipped});
      m_list.clear();
    } else {
      return false;
    }
    return true;
  }

  void read_other(const Printed& line) override { add_text(line); }

 private:
  std::string m_list;  ///< what the numbered entries are: "failure", "error", "warning" and so on
};

}  // namespace

RunnerKind phpunit_runner() {
  return {{"PHPUnit ", "There w", "0) ", "FAILURES!", "ERRORS!", "OK (", "Tests: "}, make_runner<Phpunit>};
}

}  // namespace rca::read::tests
