#include "model/line_shape.hpp"

#include "model/pod_name.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace rca {
namespace {

// What follows is mostly a quoted prompt or a payload, which no masking makes repeat.
constexpr std::size_t k_shape_bytes = 400;
constexpr std::size_t k_shape_words = 32;

// Words are in lower case, and these lists have a space on both sides of each.
constexpr std::string_view k_date_words =
    " mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec ";
constexpr std::string_view k_unit_words =
    " b kb mb gb tb kib mib gib tib byte bytes ns us ms s sec second seconds minute minutes it am pm ";
constexpr std::string_view k_free_text_keys = " prompt content generated_text ";

bool is_shape_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || is_shape_digit(byte) || byte == '_';
}

bool is_listed_in(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') {
      return true;
    }
  }
  return false;
}

/// `lead` is the text before the word, and `rest` the text after it.
bool is_generated_name(std::string_view lead, std::string_view word, std::string_view rest) {
  const bool follows_dash = lead.ends_with('-') && !lead.ends_with("--");
  const bool is_in_uuid = word.size() == 4 && follows_dash && rest.starts_with('-');
  const bool is_hex = (word.size() >= 6 || is_in_uuid) && word.find_first_not_of("abcdef") == std::string_view::npos;
  const bool is_suffix = follows_dash && is_random_suffix(word);
  const bool is_temporary =
      (lead.ends_with('/') && word.size() > 3 && word.starts_with("tmp")) || lead.ends_with("/tmp.");
  return is_hex || is_suffix || is_temporary;
}

/// Whether a quoted value follows, as in `key: 'a'`, `key="a"` and `"key": "a"`.
bool has_quoted_value(std::string_view rest) {
  constexpr std::string_view k_quotes = "'\"";
  const std::size_t sign = rest.find_first_not_of(k_quotes);
  if (sign > 1 || (rest[sign] != ':' && rest[sign] != '=')) {
    return false;
  }
  const std::size_t value = rest.find_first_not_of(' ', sign + 1);
  return value != std::string_view::npos && k_quotes.find(rest[value]) != std::string_view::npos;
}

}  // namespace

std::string masked_words(std::string_view line) {
  std::array<char, k_shape_bytes> lower;
  const std::string_view text(lower.data(), std::min(line.size(), lower.size()));
  std::ranges::transform(line.substr(0, text.size()), lower.begin(),
                         [](char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte; });
  std::string words;
  words.reserve(text.size());
  std::size_t count = 0;
  bool follows_number = false;
  for (std::size_t begin = 0, end = 0; begin < text.size() && count < k_shape_words; begin = end + 1) {
    end = std::find_if_not(text.begin() + begin, text.end(), is_word_byte) - text.begin();
    const std::string_view word = text.substr(begin, end - begin);
    if (word.empty() || end == k_shape_bytes) {
      continue;
    }
    const std::string_view rest = text.substr(end);
    follows_number = std::ranges::any_of(word, is_shape_digit) || (follows_number && is_listed_in(k_unit_words, word));
    if (follows_number || (word.size() == 3 && is_listed_in(k_date_words, word)) ||
        is_generated_name(text.substr(0, begin), word, rest)) {
      continue;
    }
    words.append(count++ == 0 ? "" : " ").append(word);
    if (has_quoted_value(rest) && is_listed_in(k_free_text_keys, word)) {
      break;
    }
  }
  return words;
}

std::uint64_t line_shape(std::string_view line) {
  return stable_hash(masked_words(line));
}

}  // namespace rca
