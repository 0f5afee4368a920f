#include "evidence/line_shape.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rca::evidence {
namespace {

// What follows is mostly a quoted prompt or a payload, which no masking makes repeat.
constexpr std::size_t k_shape_bytes = 400;
constexpr std::size_t k_shape_words = 24;

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_';
}

bool is_date_word(std::string_view word) {
  constexpr std::string_view k_names = " mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec ";
  const std::size_t at = word.size() == 3 ? k_names.find(word) : std::string_view::npos;
  return at != std::string_view::npos && k_names[at - 1] == ' ';
}

bool varies(std::string_view word, char separator) {
  const bool is_hex = word.size() >= 6 && word.find_first_not_of("abcdef") == std::string_view::npos;
  // Kubernetes generates name suffixes without vowels.
  const bool is_suffix = separator == '-' && word.size() >= 5 && word.find_first_of("aeiouy") == std::string_view::npos;
  return is_hex || is_suffix || is_date_word(word) ||
         std::ranges::any_of(word, [](char byte) { return byte >= '0' && byte <= '9'; });
}

}  // namespace

std::string masked_words(std::string_view line) {
  const std::string lower = to_lower(line.substr(0, k_shape_bytes));
  const std::string_view text = before(before(lower, "prompt: '"), "prompt: \"");
  std::string words;
  std::size_t count = 0;
  for (std::size_t begin = 0; begin < text.size() && count < k_shape_words; ++begin) {
    const std::size_t end = std::find_if_not(text.begin() + begin, text.end(), is_word_byte) - text.begin();
    const std::string_view word = text.substr(begin, end - begin);
    if (!word.empty() && end < k_shape_bytes && !varies(word, begin == 0 ? ' ' : text[begin - 1])) {
      words.append(count++ == 0 ? "" : " ").append(word);
    }
    begin = end;
  }
  return words;
}

std::uint64_t line_shape(std::string_view line) {
  return stable_hash(masked_words(line));
}

}  // namespace rca::evidence
