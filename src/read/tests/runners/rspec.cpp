#include "read/tests/runners.hpp"

namespace rca::read::tests {
namespace {

class Rspec : public Runner {
 public:
  explicit Rspec(const Source& source) : Runner(source, "rspec") {}

  bool read_cue(const Printed& line) override {
    static const Regex k_title(R"(^  \d+\) (.+))");
    static const Regex k_summary(R"(^\d+ examples?, \d+ failures?)");
    if (line.text == "Failures:" || line.text.starts_with("Finished in ")) {
      close();
      m_lists_failures = line.text == "Failures:";
    } else if (const auto title = m_lists_failures ? match(k_title, line.text) : std::nullopt) {
      open(line, (*title)[1]);
    } else if (k_summary.found_in(line.text)) {
      const std::int64_t failed = number_before(line.text, "failure");
      const std::int64_t pending = number_before(line.text, "pending");
      if (contains(line.text, "outside of examples")) {
        m_tally.spoil();
      }
      end(line,
          Counts{std::max<std::int64_t>(number_before(line.text, "example") - failed - pending, 0), failed, pending});
    } else {
      return false;
    }
    return true;
  }

  /// "Failure/Error:" is followed by the source, on the same line or in a paragraph below.
  void read_other(const Printed& line) override {
    if (line.words.starts_with("Failure/Error:")) {
      m_is_in_source = line.words.ends_with("Error:");
    } else if (m_is_in_source) {
      m_is_in_source = !line.words.empty();
    } else {
      Runner::read_other(line);
    }
  }

 private:
  bool m_lists_failures = false;
  bool m_is_in_source = false;
};

}  // namespace

RunnerKind rspec_runner() {
  return {{"Failures:", "0) ", "Finished in ", "0 example"}, make_runner<Rspec>};
}

}  // namespace rca::read::tests
