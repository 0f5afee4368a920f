#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

/// Maven's Surefire and Failsafe.
class Surefire : public Runner {
 public:
  explicit Surefire(const Source& source) : Runner(source, "surefire") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_class(R"(^\[INFO\] Running [\w$]+(?:\.[\w$]+)+$)");
    static const Regex k_summary(
        R"(^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$)");
    close();
    if (k_summary.found_in(line.text)) {
      const std::int64_t failed = number_after(line.text, "Failures:") + number_after(line.text, "Errors:");
      const std::int64_t skipped = number_after(line.text, "Skipped:");
      end(line, Counts{std::max<std::int64_t>(number_after(line.text, "run:") - failed - skipped, 0), failed, skipped});
      m_lists_flakes = false;
    } else if (k_class.found_in(line.text) || contains(line.text, "Tests run: ")) {
      m_tally.note(line.number);
    } else if (line.text == "[WARNING] Flakes:") {
      m_lists_flakes = true;
    } else if (m_lists_flakes && line.text.starts_with("[WARNING] ")) {
      m_tally.pass(name_of_test(after(line.text, " ")));
    } else {
      return read_failure(line);
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (line.text.starts_with("[INFO]")) {
      close();
    } else if (!read_failure(line)) {
      add_text(line);
    }
  }

 private:
  /// Old versions print "method(class)".
  static std::string name_of_test(std::string_view printed) {
    static const Regex k_old(R"(^(.+)\(((?:\w+\.)+[A-Z][\w$]*)\)$)");
    const auto old = contains(before(printed, "("), ".") ? std::nullopt : match(k_old, printed);
    return old ? std::string((*old)[2]) + "." + std::string((*old)[1]) : std::string(printed);
  }

  bool read_failure(const Printed& line) {
    static const Regex k_failure(R"(^(?:\[ERROR\] )?(.+?)(?: --)? +Time elapsed: .* <<< (FAILURE|ERROR)!$)");
    const auto failure = line.text.ends_with('!') ? match(k_failure, line.text) : std::nullopt;
    if (failure) {
      Draft& draft = open(line, name_of_test((*failure)[1]));
      if ((*failure)[2] == "ERROR") {
        draft.kind = FailedTest::Kind::error;
      }
    }
    return failure.has_value();
  }

  bool m_lists_flakes = false;
};

}  // namespace

RunnerKind surefire_runner() {
  return {{"[INFO] Running ", "[INFO] Tests run: ", "[ERROR] ", "[WARNING] ", "Tests run: "}, make_runner<Surefire>};
}

}  // namespace rca::read::tests
