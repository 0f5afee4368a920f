#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

class Jest : public Runner {
 public:
  explicit Jest(const Source& source) : Runner(source, "jest") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_file(R"(^ ?(PASS|FAIL) +(?:\S+ +)?(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$)");
    static const Regex k_summary(R"(^Tests: +(?:\d+ \w+, )*\d+ total$)");
    if (const auto file = match(k_file, line.text)) {
      close();
      m_tally.note(line.number);
      m_failed_file = (*file)[1] == "FAIL" ? (*file)[2] : "";
    } else if (line.text.starts_with("  ● ")) {
      read_title(line, after(line.words, " "));
    } else if (line.text.starts_with("Test Suites: ") && contains(line.text, " failed")) {
      m_tally.spoil();
    } else if (k_summary.found_in(line.text)) {
      end(line, Counts{number_before(line.text, "passed"), number_before(line.text, "failed"),
                       number_before(line.text, "skipped")});
      m_failed_file.clear();
    } else {
      return false;
    }
    return true;
  }

 private:
  void read_title(const Printed& line, std::string_view title) {
    close();
    if (!m_failed_file.empty() && title != "Console" && title != "Test suite failed to run") {
      open(line, title, m_failed_file);
    }
  }

  std::string m_failed_file;
};

}  // namespace

RunnerKind jest_runner() {
  return {{"PASS ", "FAIL ", "● ", "Test Suites: ", "Tests: "}, make_runner<Jest>};
}

}  // namespace rca::read::tests
