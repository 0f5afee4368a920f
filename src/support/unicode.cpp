#include "support/unicode.hpp"

#include <algorithm>
#include <array>

namespace rca {
namespace {

constexpr char32_t k_replacement = 0xFFFD;

void append_code_point(std::string& out, char32_t code) {
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> k_lead{0x00, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(k_lead[trailing] | (code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) {
    out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
  }
}

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  if (lead < 0x80) {
    return lead;
  }
  const std::size_t trailing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < trailing) {
    return k_replacement;
  }
  char32_t code = lead & (0x3FU >> trailing);
  for (const char byte : text.substr(0, trailing)) {
    if ((byte & 0xC0) != 0x80) {
      return k_replacement;
    }
    code = (code << 6) | (byte & 0x3F);
  }
  text.remove_prefix(trailing);
  constexpr std::array<char32_t, 4> k_least{0, 0x80, 0x800, 0x10000};
  return code < k_least[trailing] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? k_replacement : code;
}

bool is_invisible(char32_t code) {
  return (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0) || code == 0xFEFF ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    return start[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
  }
  const std::size_t pairs = std::min<std::size_t>(start.size(), 256) / 2;
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    little += start[2 * i] != 0 && start[2 * i + 1] == 0 ? 1 : 0;
    big += start[2 * i] == 0 && start[2 * i + 1] != 0 ? 1 : 0;
  }
  if (pairs < 4 || std::max(little, big) * 4 < pairs * 3) {
    return Encoding::utf8;
  }
  return little > big ? Encoding::utf16_little : Encoding::utf16_big;
}

std::size_t append_utf16(std::string& out, std::string_view bytes, Encoding encoding) {
  const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + high]) << 8 | static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800) {
      if (at + 4 > bytes.size()) {
        break;
      }
      if ((unit(at + 2) & 0xFC00) == 0xDC00) {
        at += 2;
        code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
      }
    }
    append_code_point(out, code >= 0xD800 && code < 0xE000 ? k_replacement : code);
  }
  return at;
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  if (const Encoding encoding = detect_encoding(bytes); encoding == Encoding::utf8) {
    text = bytes;
  } else {
    append_utf16(text, bytes, encoding);
  }
  while (text.starts_with("\xEF\xBB\xBF")) {
    text.erase(0, 3);
  }
  return text;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= 0x20 && byte < 0x7F; })) {
    return std::string(text);
  }
  std::string out;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (code == '\n' || code == '\r') {
      out += ' ';
    } else if (!is_invisible(code)) {
      append_code_point(out, code);
    }
  }
  return out;
}

}  // namespace rca
