#include "read/tests/message.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_exception_lines = 3;

bool is_marked_by_pytest(const Line& line) {
  return line.text.starts_with("E ") || line.text == "E";
}

/// The innermost frame that is not a library's.
std::string python_location(Lines lines) {
  static const Regex k_frame(R"re(^(?:(\S+\.\w+):(\d+):(?: |$)|\s*File "([^<"]+)", line (\d+)))re");
  std::string location;
  for (const Line& line : lines) {
    const auto frame = match(k_frame, line.text);
    if (frame && (location.empty() || !(contains(line.text, "-packages") || contains(line.text, "/lib/python")))) {
      location = fmt::format("{}{}:{}{}", (*frame)[1], (*frame)[3], (*frame)[2], (*frame)[4]);
    }
  }
  return location;
}

/// Of a chain of exceptions, the last is the one that failed the test.
Message marked_message(Lines lines, std::size_t last) {
  static const Regex k_detail(R"(^(?:[-+?] |Use -v|Full diff|Traceback |File "|-- Process|Omitting \d))");
  static const Regex k_raised(R"(^E\s+[\w.]+(?:Error|Exception)\b)");
  std::size_t first = last;
  while (first > 0 && is_marked_by_pytest(lines[first - 1])) {
    --first;
  }
  const auto words_of = [&](std::size_t index) { return trim(std::string_view(lines[index].text).substr(1)); };
  // An exception may only carry the traceback of another process, and a syntax error starts with its place.
  for (std::size_t index = first, is_nested = 0; index <= last; ++index) {
    is_nested += words_of(index).starts_with("File \"") ? 1 : 0;
    if (is_nested > 0 && k_raised.found_in(lines[index].text)) {
      first = index;
    }
  }
  Message message{.at = first, .text = std::string(words_of(first))};
  for (std::size_t index = first + 1; index <= last && index < first + k_exception_lines; ++index) {
    if (k_detail.found_in(words_of(index)) || contains(message.text, "assert ")) {
      break;
    }
    message.text.append(" ").append(words_of(index));
  }
  return message;
}

Message doctest_message(Lines lines, std::size_t expected) {
  static const Regex k_got(R"(^Got(?::| nothing)$)");
  const auto value_below = [&](std::size_t label) {
    const bool has_value = label + 1 < lines.size() && lines[label].text.ends_with(':');
    return std::string(has_value ? trim(lines[label + 1].text) : "nothing");
  };
  Message message{.at = std::min(expected + 1, lines.size() - 1)};
  message.expected = value_below(expected);
  message.actual = value_below(first_match(lines, k_got, expected));
  message.text = fmt::format("Expected {}, got {}", message.expected, message.actual);
  return message;
}

Message traceback_message(Lines lines) {
  static const Regex k_expected(R"(^Expected(?::| nothing)$)");
  std::optional<std::size_t> below_frames;
  for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
    if (trim(lines[index].text).starts_with("File \"") && indent_of(lines[index].text) > 0) {
      below_frames = index + 1;
    }
  }
  if (below_frames) {
    const std::size_t depth = indent_of(lines[*below_frames - 1].text);
    while (*below_frames + 1 < lines.size() && indent_of(lines[*below_frames].text) >= depth) {
      ++*below_frames;
    }
    return {.at = *below_frames, .text = std::string(trim(lines[*below_frames].text))};
  }
  const std::size_t expected = first_match(lines, k_expected);
  return expected < lines.size() ? doctest_message(lines, expected) : leading_message(lines);
}

}  // namespace

Message python_message(Lines lines) {
  std::size_t end = lines.size();
  while (end > 0 && !is_marked_by_pytest(lines[end - 1])) {
    --end;
  }
  Message message = end > 0 ? marked_message(lines, end - 1) : traceback_message(lines);
  message.location = python_location(lines);
  return message;
}

bool PythonEcho::is_echo(std::string_view line) {
  static const Regex k_echo(R"(^(?:>|_ _ _|\[gw\d+\] |\d+(?: |$)|\w+ += |@))");
  if (indent_of(line) == 0) {
    m_is_in_value = line == "Expected:" || line == "Got:";
    return k_echo.found_in(line);
  }
  static const Regex k_traceback(R"(^\s+(?:File "|Traceback \(|(?:\| )?[\w.]+(?:Error|Exception): ))");
  return !m_is_in_value && !k_traceback.found_in(line);
}

}  // namespace rca::read::tests
