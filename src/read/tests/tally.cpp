#include "read/tests/tally.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_failures_in_full = 40;
constexpr std::size_t k_runs_apart = 200;
constexpr std::size_t k_text_lines = 50;
constexpr std::size_t k_lines_before_message = 30;
constexpr std::size_t k_printed_lines = 30;
constexpr std::size_t k_short_output_lines = 3;
constexpr std::size_t k_message_bytes = 600;
constexpr std::size_t k_name_bytes = 400;
constexpr std::size_t k_value_bytes = 200;

void append_lines(Lines lines, std::vector<Line>& to) {
  std::ranges::copy_if(lines, std::back_inserter(to), [](const Line& line) { return !trim(line.text).empty(); });
}

auto find_test(std::vector<FailedTest>& tests, std::string_view name, std::string_view suite) {
  return std::ranges::find_if(tests, [&](const FailedTest& test) { return test.name == name && test.suite == suite; });
}

}  // namespace

Citation Source::cite(std::int64_t number, std::string_view text) const {
  return {file, number, shorten(redactor.clean(trim(text)), k_message_bytes)};
}

FailedTest failed_test(const Draft& draft, FindMessage find_message, const Source& source) {
  const auto kept = [&](std::string_view text, std::size_t bytes) {
    return shorten(source.redactor.clean(trim(text)), bytes);
  };
  const std::vector<Line> text = draft.text.lines();
  Message message = find_message(text);
  complete(message);
  FailedTest test{.name = kept(draft.name, k_name_bytes),
                  .suite = kept(draft.suite, k_name_bytes),
                  .kind = *message.kind,
                  .message = kept(message.text, k_message_bytes),
                  .location = kept(draft.location.empty() ? message.location : draft.location, k_name_bytes),
                  .at = draft.named_at,
                  .named_at = draft.named_at};
  if (test.name.empty()) {
    test.name = "(unnamed)";
  }
  // The whole message may show a value to be a secret where its line alone did not.
  if (!contains(test.message, k_redacted) || contains(message.text, k_redacted)) {
    test.expected = kept(message.expected, k_value_bytes);
    test.actual = kept(message.actual, k_value_bytes);
  }
  if (draft.kind && test.kind != FailedTest::Kind::timeout) {
    test.kind = *draft.kind;
  }
  std::size_t first = text.size() - std::min(text.size(), k_text_lines);
  if (!test.message.empty()) {
    const Line& line = text[message.at];
    // In a report, all of a message may stand on one line of the file.
    const bool is_folded = std::ranges::count(text, line.number, &Line::number) > 1;
    test.at = {source.file, line.number, is_folded ? test.message : std::string(trim(line.text))};
    first = std::min(first, message.at - std::min(message.at, k_lines_before_message));
  }
  append_lines(Lines(text).subspan(first, std::min(k_text_lines, text.size() - first)), test.output);
  const std::vector<Line> printed = draft.printed.lines();
  append_lines(Lines(printed).last(std::min(printed.size(), k_printed_lines)), test.output);
  return test;
}

void shorten_output(FailedTest& test) {
  const auto first = std::ranges::find(test.output, test.at.line, &Line::number);
  const auto count = std::min<std::ptrdiff_t>(test.output.end() - first, k_short_output_lines);
  test.output = std::vector<Line>(first, first + count);
}

void add_run(std::vector<TestRun>& runs, TestRun run) {
  const bool has_names = !run.failures.empty() || !run.flaky.empty();
  const auto like = std::find_if(runs.rbegin(), runs.rend(), [&](const TestRun& other) {
    return other.runner == run.runner && (other.failed > 0) == (run.failed > 0);
  });
  if (runs.size() < k_runs_apart || has_names || like == runs.rend()) {
    runs.push_back(std::move(run));
    return;
  }
  like->passed += run.passed;
  like->failed += run.failed;
  like->skipped += run.skipped;
  if (like == runs.rbegin() && like->file == run.file) {
    like->last_line = std::max(like->last_line, run.last_line);
  }
}

void limit_failures(std::vector<TestRun>& runs) {
  std::size_t failures = 0;
  std::size_t flaky = 0;
  // The last runs are those that ended the job.
  for (TestRun& run : std::views::reverse(runs)) {
    run.failures.resize(std::min(run.failures.size(), 2 * k_most_failures - failures));
    run.flaky.resize(std::min(run.flaky.size(), k_most_failures - flaky));
    flaky += run.flaky.size();
    for (FailedTest& test : run.failures) {
      if (++failures > 2 * k_failures_in_full) {
        shorten_output(test);
      }
    }
  }
}

Tally::Tally(const Source& source, std::string_view runner) : m_source(source), m_runner(runner) {}

void Tally::note(std::int64_t number) {
  if (m_run.first_line == 0 || number < m_run.first_line) {
    m_run.first_line = number;
  }
  m_run.last_line = std::max(m_run.last_line, number);
}

void Tally::fail(FailedTest test) {
  note(test.named_at.line);
  for (const Line& line : test.output) {
    note(line.number);
  }
  if (m_kept >= k_failures_in_full) {
    shorten_output(test);
  }
  if (const auto flaky = find_test(m_run.flaky, test.name, test.suite); flaky != m_run.flaky.end()) {
    m_run.flaky.erase(flaky);
  }
  if (const auto earlier = find_test(m_run.failures, test.name, test.suite); earlier != m_run.failures.end()) {
    if (!test.message.empty()) {
      *earlier = std::move(test);
    }
    return;
  }
  ++m_run.failed;
  if (m_kept < k_most_failures) {
    ++m_kept;
    m_run.failures.push_back(std::move(test));
  }
}

void Tally::flake(FailedTest test) {
  shorten_output(test);
  if (m_kept < k_most_failures / 2 && find_test(m_run.flaky, test.name, test.suite) == m_run.flaky.end()) {
    ++m_kept;
    m_run.flaky.push_back(std::move(test));
  }
}

void Tally::pass(std::string_view name, std::string_view suite) {
  ++m_run.passed;
  if (const auto earlier = find_test(m_run.failures, name, suite); earlier != m_run.failures.end()) {
    shorten_output(*earlier);
    m_run.flaky.push_back(std::move(*earlier));
    m_run.failures.erase(earlier);
    --m_run.failed;
  }
}

void Tally::count(const Counts& more) {
  m_run.passed += more.passed;
  m_run.failed += more.failed;
  m_run.skipped += more.skipped;
}

void Tally::drop_parents() {
  const auto drop_from = [](std::vector<FailedTest>& tests) {
    std::set<std::pair<std::string, std::string>> parents;
    for (const FailedTest& test : tests) {
      for (std::size_t at = test.name.find('/'); at != std::string::npos; at = test.name.find('/', at + 1)) {
        parents.emplace(test.suite, test.name.substr(0, at));
      }
    }
    return std::erase_if(tests, [&](const FailedTest& test) { return parents.contains({test.suite, test.name}); });
  };
  m_run.failed -= static_cast<std::int64_t>(drop_from(m_run.failures));
  drop_from(m_run.flaky);
}

void Tally::end(const Citation& summary, const std::optional<Counts>& counts) {
  if (!summary.empty()) {
    note(summary.line);
  }
  if (counts) {
    while (counts->failed == 0 && !m_is_spoilt && !m_run.failures.empty()) {
      pass(std::string(m_run.failures.front().name), std::string(m_run.failures.front().suite));
    }
    m_run.passed = counts->passed;
    m_run.failed = std::max<std::int64_t>(counts->failed, std::ssize(m_run.failures));
    m_run.skipped = counts->skipped;
  }
  TestRun run = std::exchange(m_run, {});
  if (!std::exchange(m_is_spoilt, false) || run.failed > 0) {
    run.runner = m_runner;
    run.file = m_source.file;
    run.summary = summary;
    add_run(m_runs, std::move(run));
  }
}

void Tally::break_off() {
  spoil();
  end({});
}

void Tally::retract_count() {
  if (!m_runs.empty() && m_runs.back().failed > 0 && m_runs.back().failures.empty()) {
    m_runs.pop_back();
  }
}

std::vector<TestRun> Tally::finish() {
  break_off();
  return std::exchange(m_runs, {});
}

}  // namespace rca::read::tests
