#pragma once

#include <string_view>

// What a single name or value says about itself.
namespace rca::redaction {

constexpr std::size_t k_nowhere = std::string_view::npos;

/// The bytes of a line from `from` up to `to`.
struct Span {
  std::size_t from = 0;
  std::size_t to = 0;

  bool empty() const { return from >= to; }
  std::string_view in(std::string_view line) const { return line.substr(from, to - from); }
};

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}
constexpr bool is_lower(char byte) {
  return byte >= 'a' && byte <= 'z';
}
constexpr bool is_upper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}
constexpr bool is_letter(char byte) {
  return is_lower(byte) || is_upper(byte);
}
constexpr bool is_alphanumeric(char byte) {
  return is_letter(byte) || is_digit(byte);
}
constexpr bool is_name_byte(char byte) {
  return is_alphanumeric(byte) || byte == '_' || byte == '-' || byte == '.';
}
constexpr bool is_base64_byte(char byte) {
  return is_alphanumeric(byte) || byte == '+' || byte == '/' || byte == '=';
}
constexpr bool is_blank(char byte) {
  return byte == ' ' || byte == '\t';
}
constexpr bool is_quote(char byte) {
  return byte == '"' || byte == '\'';
}
constexpr bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != k_nowhere;
}

/// NUL outside the line, which includes the place before its start.
constexpr char byte_at(std::string_view line, std::size_t at) {
  return at < line.size() ? line[at] : '\0';
}

/// The first place from `at` whose byte fails the test.
template <typename Test>
constexpr std::size_t skip(std::string_view line, std::size_t at, Test test) {
  while (at < line.size() && test(line[at])) {
    ++at;
  }
  return at;
}

/// The start of the bytes before `end` that pass the test.
template <typename Test>
constexpr std::size_t skip_back(std::string_view line, std::size_t end, Test test) {
  while (end > 0 && test(line[end - 1])) {
    --end;
  }
  return end;
}

enum class NameKind {
  ordinary,
  doubtful,     ///< NGC_KEY, TOKEN_FOR_CI: holds a credential if the value looks like one
  secret_name,  ///< secret, imagePullSecret: holds a credential or the name of a Secret
  token,
  password,  ///< may be any words
  authorization,
  cookie,
};

NameKind kind_of_name(std::string_view name);

/// False for a text that holds no name but ordinary ones. Far cheaper than reading it.
bool may_hold_a_name(std::string_view text);
/// Whether the last three bytes are those of a telling name or of another opening, such as `data`. Takes constant time.
bool may_end_in_a_name(std::string_view text);

/// api_keys, as opposed to `credentials`: in a map of this name, each member is one.
bool names_several(std::string_view name);

/// HF_TOKEN, as opposed to hf_token.
bool is_variable_name(std::string_view name);

/// Generated, as opposed to words, versions and objects' names.
bool looks_random(std::string_view value);
/// As the values under a Secret's `data` are written.
bool looks_encoded(std::string_view value);
/// Starts like a message ("Permission denied", "is required").
bool reads_as_message(std::string_view text);
/// Stands in a credential's place without being one: None, ***, $VARIABLE, a path, a count, a Secret's name.
bool is_harmless(std::string_view value, NameKind kind);

}  // namespace rca::redaction
