#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace rca {

/// Whether these first bytes are UTF-16's byte-order mark. All other text is taken as UTF-8.
bool is_utf16(std::string_view start);

/// Turns UTF-16 that starts with its byte-order mark into UTF-8, piece by piece. Half a pair becomes U+FFFD.
class Utf16Decoder {
 public:
  Utf16Decoder();
  /// A character that the piece's end cuts comes with the next piece.
  std::string decode(std::string_view piece);

 private:
  std::unique_ptr<void, int (*)(void*)> m_converter;
  std::string m_waiting;
};

struct Character {
  std::string_view bytes;  ///< those of U+FFFD for a bad byte
  int code = 0;

  /// The columns that it takes on a terminal, whatever the locale.
  int width() const;
};

/// Takes the first character off UTF-8 text that is not empty.
Character take_character(std::string_view& text);

/// Bad bytes become U+FFFD.
std::string valid_utf8(std::string_view text);

/// A whole file as UTF-8 without a byte-order mark.
std::string decode_text(std::string_view bytes);

/// Valid UTF-8 that is safe on a terminal. Bad bytes become U+FFFD and line ends a space; other control characters,
/// byte-order marks and bidirectional overrides go. Tabs stay.
std::string printable(std::string_view text);

}  // namespace rca
