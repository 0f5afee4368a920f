#include "read/tests/ginkgo_text.hpp"
#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

constexpr std::string_view k_ginkgo_rule = "------------------------------";

/// Ginkgo 1 and 2. Between two rules stand what a spec printed, its result, its name and its failure.
class Ginkgo : public Runner {
 public:
  explicit Ginkgo(const Source& source) : Runner(source, "ginkgo", ginkgo_message), m_printed(source.redactor) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_summary(R"(^(?:FAIL|SUCCESS)! .*-- )");
    static const Regex k_ran(R"(^(?:Ran \d+ of \d+ Specs? in |Summarizing \d+ Failures?:))");
    if (line.text.starts_with("Running Suite: ")) {
      end_section();
      begin(line);
    } else if (line.text == k_ginkgo_rule) {
      end_section();
    } else if (k_ran.found_in(line.text)) {
      end_section();
      // The list at the end adds only what a log without its start has lost.
      m_reads_list = line.text.starts_with("Summarizing") && !m_tally.has_failed();
    } else if (k_summary.found_in(line.text)) {
      read_summary(line);
    } else if (m_reads_list && line.words.starts_with('[')) {
      open(line, ginkgo_name(after(line.words, "] ")));
      close();
    } else {
      return read_result(line);
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (m_part == Part::name) {
      read_name(line);
    } else if (m_part == Part::failure) {
      read_failure(line);
    } else if (m_part == Part::captured && line.words.starts_with("<< ")) {
      m_part = Part::failure;
    } else if (m_part != Part::rest) {
      m_printed.add(line.number, line.text);
    }
  }

 private:
  enum class Part { output, name, failure, captured, rest };

  bool read_result(const Printed& line) {
    static const Regex k_result(
        R"(^(?:(?:•|↺|\[[\w ()]+\]) \[(FAILED|PANICKED!?|TIMEDOUT|INTERRUPTED|ABORTED|FLAKEY TEST[^\]]*)\]|)"
        R"((?:•[!.]* )?(Failure|Panic|Timeout)(?: in [\w ()]+)?) \[\d+\.\d+ seconds\])");
    const auto result = match(k_result, line.text);
    if (!result) {
      return false;
    }
    const std::string state = to_upper((*result)[(*result)[1].empty() ? 2 : 1]);
    Draft& draft = open(line, "");
    if (state.starts_with("TIME")) {
      draft.kind = FailedTest::Kind::timeout;
    } else if (state.starts_with("PANIC") || state == "INTERRUPTED" || !line.text.starts_with("•")) {
      draft.kind = FailedTest::Kind::error;
    }
    m_is_flaky = state.starts_with("FLAKEY");
    m_part = Part::name;
    return true;
  }

  /// The name is on one line or on one for each container, each with its place below.
  void read_name(const Printed& line) {
    static const Regex k_place(R"(^(?:\[[\w ()]+\] )?\S+:\d+$)");
    if (line.text.empty()) {
      m_part = Part::failure;
    } else if (line.words.starts_with("[FAILED] ")) {
      m_part = Part::failure;
      read_failure(line);
    } else if (!k_place.found_in(line.words) && m_open->name.size() < 2000) {
      m_open->name.append(m_open->name.empty() ? "" : " ").append(line.words);
    }
  }

  void read_failure(const Printed& line) {
    if (line.words.ends_with(" >>")) {
      m_part = Part::captured;
    } else if (is_ginkgo_bystander(line.words)) {
      m_open.reset();
      m_part = Part::rest;
    } else if (line.words.starts_with("In [") && contains(line.words, "] at: ")) {
      m_open->text.add(line.number, line.words);
      m_open->text.mark(3);  // a panic's value follows
    } else {
      m_open->text.add(line.number, line.text);
    }
  }

  void end_section() {
    if (m_open) {
      m_open->name = ginkgo_name(m_open->name);
      m_open->printed = m_printed;
      if (m_is_flaky) {
        m_tally.flake(failed_test(*m_open, ginkgo_message, m_source));
        m_open.reset();
      }
      close();
    }
    m_printed.clear();
    m_part = Part::output;
    m_reads_list = false;
  }

  void read_summary(const Printed& line) {
    end_section();
    // A failed BeforeSuite is not among the specs that it counts.
    if (line.text.starts_with("FAIL")) {
      m_tally.spoil();
    }
    end(line, Counts{number_before(line.text, "Passed"), number_before(line.text, "Failed"),
                     number_before(line.text, "Skipped") + number_before(line.text, "Pending")});
    m_part = Part::rest;
  }

  Transcript m_printed;
  Part m_part = Part::rest;
  bool m_is_flaky = false;
  bool m_reads_list = false;
};

}  // namespace

RunnerKind ginkgo_runner() {
  return {{"Running Suite: ", k_ginkgo_rule, "•", "↺", "Failure [", "Panic [", "[BeforeSuite]", "[AfterSuite]",
           "[Synchronized", "[Report", "[DeferCleanup", "[FAIL] ", "[Fail] ", "[TIMEDOUT] ", "[PANICKED!] ",
           "Summarizing ", "Ran ", "FAIL! ", "SUCCESS! "},
          make_runner<Ginkgo>};
}

}  // namespace rca::read::tests
