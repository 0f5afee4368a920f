#include "read/tests/message.hpp"
#include "support/text.hpp"

namespace rca::read::tests {
namespace {

/// What `t.Log` and `t.Error` print alike. Old versions put the test's name first.
const Regex& go_entry() {
  static const Regex k_entry(R"(^\s*(?:\S+: )?(\S+\.go:\d+):(?: (.*))?$)");
  return k_entry;
}

/// The message that starts with `words` in one line, and goes on in the lines that are indented further.
Message continued_message(Lines lines, std::size_t start, std::string_view words) {
  std::vector<Line> own = {{lines[start].number, std::string(words)}};
  const std::size_t depth = indent_of(lines[start].text);
  for (const Line& line : lines.subspan(start + 1)) {
    if (indent_of(line.text) <= depth && !trim(line.text).empty()) {
      break;
    }
    own.push_back(line);
  }
  const std::size_t first = own.size() > 1 && words.empty() ? 1 : 0;
  Message message = message_from(own, first);
  message.at += start;
  return message;
}

Message testify_message(Lines lines, std::size_t trace) {
  static const Regex k_error(R"(^\s*Error:\s)");
  static const Regex k_note(R"(^\s*Messages:\s)");
  const std::size_t error = first_match(lines, k_error, trace);
  if (error == lines.size()) {
    return {};
  }
  Message message = continued_message(lines, error, trim(after(lines[error].text, "Error:")));
  if (const std::size_t note = first_match(lines, k_note, error); note < first_match(lines, go_entry(), error)) {
    message.text += " (" + std::string(trim(after(lines[note].text, "Messages:"))) + ")";
  }
  if (lines[message.at].text.ends_with(':') || trim(lines[message.at].text).ends_with("equal:")) {
    message.at = std::min(message.at + 1, lines.size() - 1);
  }
  if (contains(message.text, "Condition never satisfied")) {
    message.kind = FailedTest::Kind::timeout;
  }
  message.location = last_part(trim(after(lines[trace].text, "Error Trace:")), '/');
  return message;
}

/// Go does not mark the entry that failed the test. It is the last one that reads most like a failure, since progress
/// comes before it and only the clean-up after.
std::size_t failing_entry(Lines lines) {
  static const Regex k_comparison(R"((?i)\b(?:want|wanted|expected|unexpected|mismatch|got)\b|!=)");
  static const Regex k_failure(
      R"((?i)\b(?:fail\w*|err|errors?|timed out|timeout|cannot|can't|could ?n[o']t|unable|never|not|invalid|exceeded)\b)");
  static const Regex k_aside(
      R"((?i)\b(?:retry\w*|will try|ignor\w+|clean(?:ing)? ?up|tear(?:ing)? ?down|skipping|as expected|the expected)\b)");
  std::size_t best = lines.size();
  int best_rank = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto entry = match(go_entry(), lines[index].text);
    if (!entry) {
      continue;
    }
    const std::string_view words = (*entry)[2];
    const bool tells = words.empty() || k_comparison.found_in(words) || k_failure.found_in(words);
    const int rank = (tells && !k_aside.found_in(words) ? 3 : 1) + (contains((*entry)[1], "_test.go") ? 1 : 0);
    if (rank >= best_rank) {
      best = index;
      best_rank = rank;
    }
  }
  return best;
}

Message panic_message(Lines lines, std::size_t panic) {
  static const Regex k_frame(R"(^\s+(\S+_test\.go:\d+))");
  Message message{.at = panic, .text = std::string(before(trim(lines[panic].text), " [recovered"))};
  message.kind = contains(message.text, "test timed out") ? FailedTest::Kind::timeout : FailedTest::Kind::error;
  if (const std::size_t frame = first_match(lines, k_frame, panic); frame < lines.size()) {
    message.location = last_part((*k_frame.search(lines[frame].text))[1], '/');
  }
  return message;
}

}  // namespace

Message go_message(Lines lines) {
  static const Regex k_panic(R"(^(?:panic|fatal error): )");
  static const Regex k_trace(R"(^\s*Error Trace:\s)");
  static const Regex k_example(R"(^got:$)");
  if (Message message = resource_message(lines); !message.text.empty()) {
    return message;
  }
  // A failed assertion is often what the panic after it comes from.
  if (const std::size_t trace = first_match(lines, k_trace); trace < lines.size()) {
    if (Message message = testify_message(lines, trace); !message.text.empty()) {
      return message;
    }
  }
  if (const std::size_t panic = first_match(lines, k_panic); panic < lines.size()) {
    return panic_message(lines, panic);
  }
  if (const std::size_t index = failing_entry(lines); index < lines.size()) {
    const Groups entry = *go_entry().search(lines[index].text);
    Message message = continued_message(lines, index, entry[2]);
    message.location = entry[1];
    return message;
  }
  const std::size_t example = first_match(lines, k_example);
  return example < lines.size() ? message_from(lines, example) : Message();
}

}  // namespace rca::read::tests
