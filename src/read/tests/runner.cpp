#include "read/tests/runner.hpp"

namespace rca::read::tests {
namespace {

constexpr std::string_view k_count_digits = "0123456789";

/// Bounded, so that sums of what a log claims cannot overflow.
std::int64_t count_in(std::string_view digits) {
  return digits.size() > 9 ? 0 : parse_integer(digits).value_or(0);
}

}  // namespace

Runner::Runner(const Source& source, std::string_view name, FindMessage find_message)
    : m_source(source), m_tally(source, name), m_find_message(find_message) {}

void Runner::read_other(const Printed& line) {
  if (line.is_indented() || line.text.empty()) {
    add_text(line);
  } else {
    close();
  }
}

std::vector<TestRun> Runner::finish() {
  close();
  at_end();
  return m_tally.finish();
}

Draft& Runner::open(const Printed& line, std::string_view name, std::string_view suite) {
  close();
  Draft& draft = m_open.emplace(m_source);
  draft.name = name;
  draft.suite = suite;
  draft.named_at = cite(line);
  return draft;
}

void Runner::add_text(const Printed& line) {
  if (m_open && !is_code_frame(line.text)) {
    m_open->text.add(line.number, line.text);
  }
}

void Runner::close() {
  if (m_open) {
    m_tally.fail(failed_test(*m_open, m_find_message, m_source));
    m_open.reset();
  }
}

void Runner::end(const Printed& summary, const std::optional<Counts>& counts) {
  close();
  m_tally.end(cite(summary), counts);
}

void Runner::begin(const Printed& line) {
  close();
  m_tally.break_off();
  m_tally.note(line.number);
}

std::int64_t number_before(std::string_view text, std::string_view word) {
  const std::size_t at = text.find(" " + std::string(word));
  if (at == std::string_view::npos) {
    return 0;
  }
  const std::string_view head = text.substr(0, at);
  return count_in(head.substr(head.find_last_not_of(k_count_digits) + 1));
}

std::int64_t number_after(std::string_view text, std::string_view label) {
  const std::string_view rest = trim(after(text, label));
  return count_in(rest.substr(0, rest.find_first_not_of(k_count_digits)));
}

}  // namespace rca::read::tests
