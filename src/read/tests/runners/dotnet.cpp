#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

/// `dotnet test`.
class Dotnet : public Runner {
 public:
  explicit Dotnet(const Source& source) : Runner(source, "dotnet") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_result(R"(^  (Failed|Passed) (\S.*) \[(?:< )?\d[\w ]*\]$)");
    static const Regex k_summary(R"(^(?:Failed|Passed)! +- Failed: +\d+, Passed: )");
    if (line.text.starts_with("Starting test execution")) {
      m_tally.note(line.number);
    } else if (const auto result = match(k_result, line.text)) {
      close();
      if ((*result)[1] == "Failed") {
        open(line, (*result)[2]);
      } else {
        m_tally.count({.passed = 1});
      }
    } else if (k_summary.found_in(line.text)) {
      end(line, Counts{number_after(line.text, "Passed:"), number_after(line.text, "Failed:"),
                       number_after(line.text, "Skipped:")});
    } else if (line.text == "Test Run Successful.") {
      end(line);
    } else if (line.text == "Test Run Failed." || line.text == "Test Run Aborted.") {
      m_tally.spoil();
      end(line);
    } else {
      return m_open && line.words.ends_with(':');
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (line.text.starts_with("[xUnit.net")) {
      close();
    }
    add_text(line);
  }
};

}  // namespace

RunnerKind dotnet_runner() {
  return {{"Starting test execution", "Failed", "Passed", "Error Message:", "Standard Output Messages:", "Test Run "},
          make_runner<Dotnet>};
}

}  // namespace rca::read::tests
