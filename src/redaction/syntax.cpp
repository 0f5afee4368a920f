#include "redaction/syntax.hpp"

#include <algorithm>

namespace rca::redaction {
namespace {

/// Looking ahead no further keeps the work on a line linear.
constexpr std::size_t k_look_ahead = 64;

constexpr bool is_backslash(char byte) {
  return byte == '\\';
}

/// "name=" or "name:", or with `takes_words` "User Id=".
bool starts_a_field(std::string_view line, std::size_t at, bool takes_words = false) {
  const std::string_view text = line.substr(at, k_look_ahead);
  const std::size_t end = skip(text, 0, [&](char byte) { return is_name_byte(byte) || (takes_words && byte == ' '); });
  // Base64 ends in "=".
  const bool is_padding = byte_at(text, end) == '=' && is_one_of(byte_at(text, end + 1), std::string_view("=\0", 2));
  return is_letter(byte_at(text, 0)) && is_one_of(byte_at(text, end), "=:") && !is_padding;
}

/// Whether closing quotes and brackets at `at` belong to what is round the value, since no more of the value follows.
bool closes_the_surroundings(std::string_view line, std::size_t at) {
  const std::string_view text = line.substr(at, k_look_ahead);
  const std::size_t end = skip(text, 0, [](char byte) { return is_one_of(byte, "\\\"'`)]}"); });
  const char next = byte_at(text, end);
  if (next == ',' || next == ':' || next == ';' || next == '.') {
    return !is_alphanumeric(byte_at(text, end + 1)) || starts_a_field(text, end + 1);
  }
  return end == text.size() || is_blank(next) || next == '>' || next == '\r';
}

/// A shell leaves single quotes to write one: '\'' or '"'"'. The size of what follows the first quote, or 0.
std::size_t escaped_quote_size(std::string_view rest) {
  const std::size_t inner = skip_quote(rest, 0);
  if (inner > 1 && rest.substr(inner - 1).starts_with("''")) {
    return inner + 1;
  }
  const std::size_t closing = byte_at(rest, inner) == '\'' ? skip_quote(rest, inner + 1) : 0;
  return inner > 0 && closing > inner + 1 && byte_at(rest, closing) == '\'' ? closing + 1 : 0;
}

bool ends_bare_value(std::string_view line, std::size_t at, Ending ending) {
  const char next = byte_at(line, at + 1);
  const bool is_last = next == '\0' || is_blank(next);
  switch (line[at]) {
    case '\r':
    case '\n':
    case '\t': return true;
    case ' ':
      if (ending.is_cookie) {
        return byte_at(line, at - 1) != ';';
      }
      return byte_at(line, at - 1) != '\\' &&
             (!ending.takes_spaces || is_last || is_one_of(next, "-#|&\\") || starts_a_field(line, at + 1));
    case '&': return ending.at_ampersand || (next == '&' && is_blank(byte_at(line, at + 2)));
    case ';': return !ending.is_cookie && (is_last || is_quote(next) || starts_a_field(line, at + 1, true));
    case ',': return (is_last && !ending.takes_spaces) || is_one_of(next, "\"'}") || starts_a_field(line, at + 1);
    case '\\':
      return (ending.is_in_string && (next == 'n' || next == 'r')) ||
             ((is_quote(next) || next == '\\') && closes_the_surroundings(line, at));
    case '<': return next == '/';
    case '"':
    case '\'':
    case '`':
    case ')':
    case ']':
    case '}': return closes_the_surroundings(line, at);
    default: return false;
  }
}

}  // namespace

std::size_t skip_quote(std::string_view line, std::size_t at) {
  const std::size_t quote = skip(line.substr(0, at + k_look_ahead), at, is_backslash);
  return is_quote(byte_at(line, quote)) ? quote + 1 : at;
}

std::size_t skip_wrappers(std::string_view line, std::size_t at) {
  const std::string_view near = line.substr(0, at + k_look_ahead);
  for (std::size_t next = at; next < near.size();) {
    if (skip_quote(line, next) != next) {
      return next;
    }
    if (is_one_of(near[next], "bur$") && skip_quote(line, next + 1) != next + 1) {
      return next + 1;
    }
    if (near.substr(next).starts_with("[]string{")) {
      next += std::string_view("[]string{").size();
      continue;
    }
    const std::size_t bracket = skip(near, next, [](char byte) { return is_letter(byte) || byte == ':'; });
    if (byte_at(near, bracket) != '(' && (byte_at(near, bracket) != '[' || is_lower(near[next]))) {
      break;
    }
    next = skip(near, bracket + 1, is_blank);
  }
  return at;
}

Span quoted_value(std::string_view line, std::size_t at) {
  const std::size_t start = skip_quote(line, at);
  const std::size_t depth = start - at - 1;
  const char quote = line[start - 1];
  for (std::size_t end = line.find(quote, start); end != k_nowhere; end = line.find(quote, end + 1)) {
    const std::size_t backslashes = end - skip_back(line, end, is_backslash);
    const std::string_view rest = line.substr(end + 1);
    if (const std::size_t size = quote == '\'' ? escaped_quote_size(rest) : 0; size > 0) {
      end += size;
    } else if (rest.starts_with(quote) && backslashes == 0) {
      ++end;
    } else if (backslashes < depth) {
      return {start, end - backslashes};
    } else if (backslashes % (2 * depth + 2) == depth && !is_alphanumeric(byte_at(rest, 0))) {
      return {start, end - depth};
    }
  }
  return {start, line.size()};
}

Span bare_value(std::string_view line, std::size_t at, Ending ending) {
  std::size_t end = at;
  // Go's lists, and ODBC's braces, hold any separator.
  if (const std::size_t kind = std::string_view("[{<").find(byte_at(line, at)); kind != k_nowhere) {
    end += line.substr(at, 8 * k_look_ahead).find("]}>"[kind]) + 1;
  }
  for (int open_brackets = 0; end < line.size(); ++end) {
    if (ending.is_cookie && line.substr(end).starts_with("=\"")) {
      end = std::min(line.find('"', end + 2), line.size() - 1);
    } else if (is_one_of(line[end], "([{")) {
      ++open_brackets;
    } else if (open_brackets > 0 && is_one_of(line[end], ")]}")) {
      --open_brackets;
    } else if (ends_bare_value(line, end, ending)) {
      break;
    }
  }
  return {at, end};
}

Span any_value(std::string_view line, std::size_t at) {
  const std::size_t quote = skip_wrappers(line, at);
  return skip_quote(line, quote) == quote ? bare_value(line, at) : quoted_value(line, quote);
}

}  // namespace rca::redaction
