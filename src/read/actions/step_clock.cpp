#include "read/actions/step_clock.hpp"

#include "support/regex.hpp"

namespace rca::read {
namespace {

std::string in_log_form(Time time) {
  return format_time(time).substr(0, std::string_view("2026-06-01T00:00:07").size());
}

bool is_runners_own(const std::string& step) {
  static const Regex k_own(R"((?:Set up|Complete) (?:job|runner)|(?:Initialize|Stop) containers|Post Run .*|)"
                           R"(Build \S+/\S+@\S+|Pull \S+[/:]\S+)");
  return k_own.matches_all_of(step);
}

}  // namespace

StepClock::StepClock(const std::vector<Step>& steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (const Step& step = steps[index]; step.started && step.conclusion != "skipped") {
      const Time end = step.completed.value_or(*step.started + std::chrono::days(30));
      m_spans.push_back({.step = index,
                         .name = step.name,
                         .has_failed = step.conclusion == "failure",
                         .prints_header = !is_runners_own(step.name),
                         .start = in_log_form(*step.started),
                         .after_start = in_log_form(*step.started + Seconds(1)),
                         .end = in_log_form(end),
                         .overdue = in_log_form(end + Seconds(1))});
    }
  }
}

template <typename Wanted>
std::size_t StepClock::find_next(std::string_view time, Wanted is_wanted) const {
  for (std::size_t next = m_at + 1; next < m_spans.size(); ++next) {
    const Span& left = m_spans[next - 1];
    // A step that failed is not over before its error.
    const bool owes_error = left.has_failed && (next - 1 != m_at || !m_saw_error);
    if (!time.empty() && (owes_error || time < left.end || time < m_spans[next].start)) {
      break;
    }
    if (is_wanted(m_spans[next])) {
      return next;
    }
  }
  return m_at;
}

void StepClock::move_to(std::size_t span) {
  if (span != m_at) {
    m_at = span;
    m_saw_header = false;
    m_saw_error = false;
  }
}

void StepClock::pass(std::string_view time) {
  while (m_at + 1 < m_spans.size() && time > m_spans[m_at].overdue && time >= m_spans[m_at + 1].start) {
    move_to(m_at + 1);
  }
}

void StepClock::at_header(std::string_view time, std::string_view title) {
  const std::size_t before = m_at;
  pass(time);
  const Span& span = m_spans[m_at];
  const bool is_its_own = span.prints_header && !m_saw_header && (m_at != before || time <= span.after_start);
  if (!is_its_own) {
    // A step without a name of its own is named after its header.
    const std::size_t named = find_next(time, [&](const Span& it) { return it.name == title; });
    move_to(named != m_at ? named : find_next(time, [](const Span& it) { return it.prints_header; }));
  }
  m_saw_header = true;
}

void StepClock::at_own_step(std::string_view time, std::string_view name) {
  pass(time);
  if (m_saw_header || !m_spans[m_at].name.starts_with(name)) {
    move_to(find_next(time, [&](const Span& it) { return it.name.starts_with(name); }));
  }
  m_saw_header = true;
}

void StepClock::at_end_of_set_up(std::string_view time) {
  if (m_spans[m_at].name == "Set up job") {
    move_to(find_next(time, [](const Span& /*span*/) { return true; }));
  }
}

void StepClock::at_refusal(std::string_view time) {
  if (!m_spans[m_at].has_failed) {
    move_to(find_next(time, [](const Span& it) { return it.has_failed; }));
    m_saw_header = true;
  }
}

}  // namespace rca::read
