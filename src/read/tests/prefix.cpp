#include "read/tests/prefix.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_longest_speaker = 100;

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::string_view from_byte(std::string_view text, std::size_t at) {
  return text.substr(std::min(at, text.size()));
}

/// The text after the word that starts at `at`, and after one space.
std::string_view after_word(std::string_view text, std::size_t at) {
  return from_byte(text, std::min(text.find(' ', at), text.size()) + 1);
}

}  // namespace

Prefixed split_prefix(std::string_view line) {
  const std::size_t end = std::min(line.substr(0, k_longest_speaker).find(' '), line.size());
  if (end == 0 || end >= k_longest_speaker) {
    return {};
  }
  const std::string_view word = line.substr(0, end);
  const std::string_view rest = from_byte(line, end + 1);
  if (word.front() == '#' && is_digit_at(word, 1) && is_digit_at(rest, 0)) {
    return {word, after_word(rest, 0)};
  }
  if (word.back() == ':' && (word.find(':') + 1 < end || is_digit_at(word, 0))) {
    return {word, rest};
  }
  if (const std::size_t bar = rest.find_first_not_of(' '); bar != std::string_view::npos && rest[bar] == '|') {
    return {word, from_byte(rest, bar + 2)};
  }
  if (rest.starts_with("test") && before(rest, " ").ends_with(':')) {
    return {word, after_word(rest, 0)};
  }
  return {};
}

std::string_view without_marks(std::string_view line) {
  const std::size_t year = line.starts_with('[') ? 1 : 0;
  if (line.size() >= 20 + year && line[year + 10] == 'T' && line[year + 4] == '-' && line[year + 13] == ':') {
    const std::size_t end = std::min(line.find(' ', 19), line.size());
    if (line[end - 1 - year] == 'Z' || line[end - 3 - year] == ':') {
      line = from_byte(line, end + 1);
    }
  }
  return line.starts_with("##[") ? after(line, "]") : line;
}

}  // namespace rca::read::tests
