#include "support/unicode.hpp"

#include "support/error.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

namespace rca {
namespace {

constexpr Character k_replacement{"\uFFFD", 0xFFFD};

bool is_invisible(int code) {
  return (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0) || code == 0xFEFF ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

bool is_utf16(std::string_view start) {
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
}

Utf16Decoder::Utf16Decoder() : m_converter(nullptr, iconv_close) {
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error("this system's iconv cannot read UTF-16");
  }
  m_converter.reset(converter);
}

std::string Utf16Decoder::decode(std::string_view piece) {
  m_waiting += piece;
  std::string text(m_waiting.size() / 2 * 3, '\0');
  char* from = m_waiting.data();
  char* to = text.data();
  std::size_t unread = m_waiting.size();
  std::size_t room = text.size();
  while (iconv(m_converter.get(), &from, &unread, &to, &room) == SIZE_MAX && errno == EILSEQ) {
    to += k_replacement.bytes.copy(to, room);
    room -= k_replacement.bytes.size();
    from += 2;
    unread -= 2;
  }
  m_waiting.erase(0, m_waiting.size() - unread);
  text.resize(text.size() - room);
  return text;
}

int Character::width() const {
  return utf8proc_charwidth(code);
}

Character take_character(std::string_view& text) {
  int code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text), &code);
  const Character character = size > 0 ? Character{text.substr(0, size), code} : k_replacement;
  text.remove_prefix(size > 0 ? size : 1);
  return character;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto ascii = std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; }) - text.begin();
    valid += text.substr(0, ascii);
    text.remove_prefix(ascii);
    if (!text.empty()) {
      valid += take_character(text).bytes;
    }
  }
  return valid;
}

std::string decode_text(std::string_view bytes) {
  std::string text = is_utf16(bytes) ? Utf16Decoder().decode(bytes) : std::string(bytes);
  while (text.starts_with("\uFEFF")) {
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
    const Character character = take_character(text);
    if (character.code == '\n' || character.code == '\r') {
      out += ' ';
    } else if (!is_invisible(character.code)) {
      out += character.bytes;
    }
  }
  return out;
}

}  // namespace rca
