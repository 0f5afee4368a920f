#include "read/tests/runners.hpp"

#include <utility>

namespace rca::read::tests {
namespace {

/// Gradle prints a summary only if a test has failed.
class Gradle : public Runner {
 public:
  explicit Gradle(const Source& source) : Runner(source, "gradle") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_summary(R"(^\d+ tests? completed, \d+ failed)");
    if (line.text.starts_with("> Task :")) {
      close();
      return true;
    }
    if (!k_summary.found_in(line.text)) {
      return false;
    }
    close();
    // Its number of failures counts each try.
    const std::int64_t tries = number_before(line.text, "failed");
    const std::int64_t skipped = number_before(line.text, "skipped");
    end(line, Counts{std::max<std::int64_t>(number_before(line.text, "test") - tries - skipped, 0),
                     std::exchange(m_names_failures, false) ? m_tally.failed() : tries, skipped});
    return true;
  }

  void read_other(const Printed& line) override {
    static const Regex k_result(R"(^(\S.*?) > (.+) (FAILED|PASSED)$)");
    const auto result = line.text.ends_with("ED") ? match(k_result, line.text) : std::nullopt;
    if (!result) {
      Runner::read_other(line);
    } else if ((*result)[3] == "FAILED") {
      open(line, (*result)[2], (*result)[1]);
      m_names_failures = true;
    } else {
      close();
      m_tally.pass((*result)[2], (*result)[1]);
    }
  }

 private:
  bool m_names_failures = false;
};

}  // namespace

RunnerKind gradle_runner() {
  return {{"> Task :", "0 test"}, make_runner<Gradle>};
}

}  // namespace rca::read::tests
