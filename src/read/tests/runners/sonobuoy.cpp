#include "read/tests/ginkgo_text.hpp"
#include "read/tests/runners.hpp"

#include <utility>

namespace rca::read::tests {
namespace {

/// What `sonobuoy results` prints for each plugin: its counts, and the names of the tests that failed.
class Sonobuoy : public Runner {
 public:
  explicit Sonobuoy(const Source& source) : Runner(source, "sonobuoy") {}

  bool read_cue(const Printed& line) override {
    at_end();
    begin(line);
    m_part = Part::counts;
    return true;
  }

  void read_other(const Printed& line) override {
    if (m_part == Part::counts) {
      read_count(line);
    } else if (m_part == Part::names && !line.text.empty()) {
      open(line, ginkgo_name(line.words));
      close();
    } else if (m_part == Part::names) {
      at_end();
    }
  }

 private:
  enum class Part { outside, counts, names };

  void read_count(const Printed& line) {
    static const Regex k_count(R"(^(?:Status|Total|Passed|Failed|Skipped): \w+$)");
    if (line.text == "Failed tests:") {
      m_part = Part::names;
    } else if (k_count.found_in(line.text)) {
      m_counts.passed += number_after(line.text, "Passed:");
      m_counts.failed += number_after(line.text, "Failed:");
      m_counts.skipped += number_after(line.text, "Skipped:");
      if (line.text.starts_with("Failed: ")) {
        m_summary = cite(line);
      }
    } else if (!line.text.empty()) {
      at_end();
    }
  }

  void at_end() override {
    if (!m_summary.empty()) {
      m_tally.end(std::exchange(m_summary, {}), m_counts);
    }
    m_counts = {};
    m_part = Part::outside;
  }

  Part m_part = Part::outside;
  Citation m_summary;
  Counts m_counts;
};

}  // namespace

RunnerKind sonobuoy_runner() {
  return {{"Plugin: "}, make_runner<Sonobuoy>};
}

}  // namespace rca::read::tests
