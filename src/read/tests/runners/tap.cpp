#include "read/tests/runners.hpp"

#include <fmt/format.h>

namespace rca::read::tests {
namespace {

/// Bats gives the place and then the command that failed. Others give YAML with a field for the message.
Message tap_message(Lines lines) {
  static const Regex k_field(R"(^\s*(?:error|message): (.*))");
  static const Regex k_command(R"(^\s*`.*' failed)");
  static const Regex k_place(R"(in test file (\S+), line (\d+)\)|^\s*location: '(.+):(\d+):\d+')");
  Message message;
  if (const std::size_t field = first_match(lines, k_field); field < lines.size()) {
    const std::string_view value = (*k_field.search(lines[field].text))[1];
    if (value.starts_with('|') && field + 1 < lines.size()) {
      message = message_from(lines, field + 1);
    } else {
      message = {.at = field, .text = std::string(value)};
    }
  } else if (const std::size_t command = first_match(lines, k_command); command < lines.size()) {
    message = message_from(lines, command);
  } else {
    message = leading_message(lines);
  }
  if (const std::size_t index = first_match(lines, k_place); index < lines.size()) {
    const Groups place = *k_place.search(lines[index].text);
    message.location = fmt::format("{}{}:{}{}", place[1], place[3], place[2], place[4]);
  }
  return message;
}

/// The Test Anything Protocol, as Bats and Node print it. The plan comes first or last.
class Tap : public Runner {
 public:
  explicit Tap(const Source& source) : Runner(source, "tap", tap_message) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_plan(R"(^1\.\.\d+$)");
    static const Regex k_result(R"(^(not )?ok \d+ (?:- )?(.*?)(?: in \d+m?s(?:ec)?)?(?: # (.*))?$)");
    if (k_plan.found_in(line.text)) {
      close();
      at_end();
      if (m_plan) {
        begin(line);
        m_results = 0;
      }
      m_tally.note(line.number);
      m_plan = cite(line);
    } else if (const auto result = match(k_result, line.words)) {
      read_result(line, *result);
    } else {
      return false;
    }
    return true;
  }

  void read_other(const Printed& line) override {
    if (!m_open) {
      return;
    }
    if (line.words == "failureType: 'subtestsFailed'") {
      m_open.reset();
    } else if (line.words == "..." || line.words.starts_with("# Subtest: ")) {
      close();
    } else if (line.words.starts_with('#')) {
      m_open->text.add(line.number, line.words.substr(1));
    } else if (line.words != "---") {
      Runner::read_other(line);
    }
  }

 private:
  void read_result(const Printed& line, const Groups& result) {
    close();
    if (is_complete()) {
      at_end();
    }
    m_tally.note(line.number);
    m_results += line.is_indented() ? 0 : 1;
    const std::string directive = to_lower(result[3]);
    if (directive.starts_with("skip") || directive.starts_with("todo")) {
      m_tally.count({.skipped = 1});
    } else if (result[1].empty()) {
      m_tally.count({.passed = 1});
    } else if (Draft& draft = open(line, result[2]); directive.starts_with("timeout")) {
      draft.kind = FailedTest::Kind::timeout;
    }
  }

  bool is_complete() const { return m_plan && m_results > 0 && m_results == number_after(m_plan->text, ".."); }

  void at_end() override {
    if (is_complete()) {
      m_tally.end(*m_plan);
      m_plan.reset();
      m_results = 0;
    }
  }

  std::optional<Citation> m_plan;
  std::int64_t m_results = 0;
};

}  // namespace

RunnerKind tap_runner() {
  return {{"0..", "ok ", "not ok "}, make_runner<Tap>};
}

}  // namespace rca::read::tests
