#include "read/tests/stream.hpp"

#include <bit>

namespace rca::read::tests {

bool Stream::has_cue(std::string_view text) {
  return runners_cued_by(text.substr(indent_of(text))) != 0;
}

bool Stream::feed(std::int64_t number, std::string_view text) {
  while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) {
    text.remove_suffix(1);
  }
  const Printed line{number, text, text.substr(indent_of(text))};
  const RunnerSet cued = runners_cued_by(line.words);
  while (const RunnerSet missing = cued & ~m_made) {
    const int index = std::countr_zero(missing);
    const RunnerSet runner = RunnerSet{1} << index;
    m_runners.emplace_back(runner, runner_table()[index].make(m_source));
    m_made |= runner;
  }
  bool is_taken = false;
  for (const auto& [member, runner] : m_runners) {
    if ((cued & member) != 0 && runner->read_cue(line)) {
      is_taken = true;
    } else {
      runner->read_other(line);
    }
  }
  return is_taken;
}

void Stream::finish(std::vector<TestRun>& runs) {
  for (const auto& [member, runner] : m_runners) {
    for (TestRun& run : runner->finish()) {
      add_run(runs, std::move(run));
    }
  }
  m_runners.clear();
  m_made = 0;
}

}  // namespace rca::read::tests
