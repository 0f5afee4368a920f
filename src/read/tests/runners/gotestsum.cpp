#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

/// The summary at the end of gotestsum's output, which lists each try that failed.
class Gotestsum : public Runner {
 public:
  explicit Gotestsum(const Source& source) : Runner(source, "gotestsum", go_message) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_failure(R"(^=== FAIL: (\S+) (\S*) (?:\(re-run (\d+)\) )?\()");
    static const Regex k_done(R"(^DONE (?:\d+ runs, )?\d+ tests?\b.* in \d)");
    if (k_done.found_in(line.text)) {
      read_summary(line);
      return true;
    }
    if (!line.text.starts_with("=== ")) {
      return false;
    }
    close();
    if (const auto failure = match(k_failure, line.text); failure && !(*failure)[2].empty()) {
      read_failure(line, (*failure)[1], (*failure)[2]);
    } else if (!line.text.starts_with("=== SKIP")) {
      m_tally.spoil();
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (m_open && line.text.starts_with("FAIL! -")) {
      // It only ran a Ginkgo suite, whose specs are reported.
      m_open.reset();
      m_tally.spoil();
    }
    add_text(line);
  }

 private:
  using Name = std::pair<std::string, std::string>;

  void read_failure(const Printed& line, std::string_view package, std::string_view name) {
    const Draft& draft = open(line, name, package);
    if (m_last_tries.size() < 4 * k_most_failures) {
      m_last_tries[{draft.suite, draft.name}] = number_after(line.text, "(re-run") + 1;
    }
  }

  void read_summary(const Printed& line) {
    close();
    const std::int64_t runs = number_before(line.text, "runs,");
    if (runs > 1) {
      m_tally.retract_count();
    }
    for (const auto& [test, last_try] : m_last_tries) {
      if (last_try < runs) {
        m_tally.pass(test.second, test.first);
      }
    }
    const std::int64_t failures = number_before(line.text, "failure");
    const std::int64_t skipped = number_before(line.text, "skipped");
    if (number_before(line.text, "error") > 0) {
      m_tally.spoil();
    }
    m_tally.drop_parents();
    // Its own number of failures counts each try and each parent.
    const bool lists_none = m_last_tries.empty();
    end(line, Counts{std::max<std::int64_t>(number_before(line.text, "test") - failures - skipped, 0),
                     lists_none ? failures : m_tally.failed(), skipped});
    m_last_tries.clear();
  }

  std::map<Name, std::int64_t> m_last_tries;
};

}  // namespace

RunnerKind gotestsum_runner() {
  return {{"=== FAIL: ", "=== SKIP: ", "=== Errors", "DONE "}, make_runner<Gotestsum>};
}

}  // namespace rca::read::tests
