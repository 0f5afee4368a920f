#include "read/tests/test_output.hpp"

#include "read/tests/go_events.hpp"
#include "read/tests/prefix.hpp"
#include "read/tests/retries.hpp"

#include <algorithm>

namespace rca::read {
namespace {

constexpr std::size_t k_most_test_speakers = 32;
constexpr std::size_t k_most_retry_lines = 1000;
/// A loop says that it tries again soon after the summary of the try that failed.
constexpr std::int64_t k_lines_to_retry = 40;

}  // namespace

struct TestOutput::State {
  explicit State(const tests::Source& own) : source(own), plain(own), events(own) {}

  /// A prefix counts once a runner has printed behind it. Returns whether it does.
  bool feed_prefixed(std::int64_t number, const tests::Prefixed& line) {
    const std::string_view text = tests::without_marks(line.rest);
    if (text.starts_with('{') && events.feed(number, text)) {
      return true;
    }
    if (const auto known = speakers.find(line.speaker); known != speakers.end()) {
      feed_stream(known->second, number, text);
      return true;
    }
    if (speakers.size() >= k_most_test_speakers || !tests::Stream::has_cue(text)) {
      return false;
    }
    tests::Stream stream(source);
    if (!stream.feed(number, text)) {
      return false;
    }
    speakers.emplace(line.speaker, std::move(stream));
    return true;
  }

  void feed_stream(tests::Stream& stream, std::int64_t number, std::string_view text) {
    if (stream.feed(number, text)) {
      last_runners_line = number;
    } else if (last_runners_line > 0 && number - last_runners_line < k_lines_to_retry &&
               retry_lines.size() < k_most_retry_lines && tests::announces_retry(text)) {
      retry_lines.push_back(number);
    }
  }

  tests::Source source;
  tests::Stream plain;
  std::map<std::string, tests::Stream, std::less<>> speakers;
  tests::GoEvents events;
  std::int64_t last_runners_line = 0;
  std::vector<std::int64_t> retry_lines;
};

TestOutput::TestOutput(const std::string& file, const Redactor& redactor)
    : m_state(std::make_unique<State>(tests::Source{file, redactor})) {}

TestOutput::~TestOutput() = default;

void TestOutput::feed(std::int64_t number, std::string_view line) {
  State& state = *m_state;
  if (line.starts_with("[pod/") || line == "##[endgroup]" || line.starts_with("##[error]Process completed with")) {
    return;
  }
  const std::string_view text = tests::without_marks(line);
  if (text.starts_with('{') && state.events.feed(number, text)) {
    return;
  }
  const tests::Prefixed prefixed = tests::split_prefix(text);
  if (prefixed.speaker.empty() || !state.feed_prefixed(number, prefixed)) {
    state.feed_stream(state.plain, number, text);
  }
}

void TestOutput::finish(bool has_step_passed, std::vector<TestRun>& runs) {
  State& state = *m_state;
  std::vector<TestRun> own;
  state.plain.finish(own);
  for (auto& [speaker, stream] : state.speakers) {
    stream.finish(own);
  }
  state.events.finish(own);
  std::ranges::stable_sort(own, {}, &TestRun::last_line);
  tests::settle_retries(own, state.retry_lines, has_step_passed);
  for (TestRun& run : own) {
    runs.push_back(std::move(run));
  }
  tests::limit_failures(runs);
}

}  // namespace rca::read
