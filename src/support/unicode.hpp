#pragma once

#include <string>
#include <string_view>

namespace rca {

enum class Encoding { utf8, utf16_little, utf16_big };

/// By the byte-order mark, or without one by where the NUL bytes fall.
Encoding detect_encoding(std::string_view start);

/// Appends the UTF-16 text to `out` as UTF-8. Returns the bytes used: a character that is cut at the end is left.
std::size_t append_utf16(std::string& out, std::string_view bytes, Encoding encoding);

/// A whole file as UTF-8 without a byte-order mark.
std::string decode_text(std::string_view bytes);

/// Valid UTF-8 that is safe on a terminal. Bad bytes become U+FFFD and line ends a space; other control characters,
/// byte-order marks and bidirectional overrides go. Tabs stay.
std::string printable(std::string_view text);

}  // namespace rca
