#pragma once

#include "input/bundle.hpp"
#include "support/unicode.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace rca::input {

/// Decodes a byte stream into blocks of whole lines, in bounded memory.
///
/// The text is UTF-8 as far as the source was (marked UTF-16 is converted; invalid bytes stay), without colour
/// and other escape sequences, NUL bytes or byte-order marks, and with CRLF as LF. A lone CR stays: it splits a line
/// for matching, but only LF counts for numbering. Where a stretch between two line ends (CR or LF) is over the limit,
/// its rest is dropped. The text never depends on how the source or the blocks were cut.
class TextReader {
 public:
  static constexpr std::size_t k_block_bytes = 256 * 1024;

  TextReader(ByteSource& source, const Limits& limits, std::size_t block_bytes = k_block_bytes);

  /// Before the first block: the start of the source, decoded but not cleaned.
  std::string_view peek();
  /// Before the first block: no line is cut, and a block may end inside a long one, after a space or a punctuation
  /// mark. For documents that a parser streams.
  void keep_long_lines() { m_keeps_long_lines = true; }

  /// The next block, which ends in LF or CR (an LF is added at the very end if it is missing), or empty at the end.
  /// Valid until the next call. The first holds at least half of `block_bytes` of the source, or all of it.
  std::string_view next_block();

  /// Why the text is incomplete, without the file's name: damage, or a limit by its config key. Never throws for these.
  const Strings& problems() const { return m_problems; }

  /// After the first block: the source is no text, such as an image or an executable.
  bool is_binary() const { return m_is_binary; }

 private:
  std::size_t read_source(std::span<char> room);
  void read_more();
  void clean();
  void end_last_line();
  std::size_t size_to_give() const;
  void drop_given();

  ByteSource& m_source;
  std::size_t m_line_bytes;
  std::size_t m_block_bytes;
  /// Holds the block that was given out, then an unfinished line, then bytes that are not cleaned yet.
  std::unique_ptr<char[]> m_buffer;
  std::size_t m_given_size = 0;
  std::size_t m_clean_size = 0;
  std::size_t m_size = 0;
  std::optional<Utf16Decoder> m_utf16;
  Strings m_problems;
  bool m_has_started = false;
  bool m_has_peeked = false;
  bool m_keeps_long_lines = false;
  bool m_is_at_end = false;
  bool m_is_binary = false;
};

/// Calls `visit(number, line)` for each line of a block, without its end, and returns the next line's number.
/// A CR ends a line too, but only LF counts one.
template <typename Visit>
std::int64_t for_each_line(std::string_view block, std::int64_t number, Visit visit) {
  std::size_t next_return = block.find('\r');
  for (std::size_t at = 0; at < block.size();) {
    const std::size_t line_feed = std::min(block.find('\n', at), block.size());
    for (; next_return < line_feed; next_return = block.find('\r', at)) {
      visit(number, block.substr(at, next_return - at));
      at = next_return + 1;
    }
    if (at < block.size()) {
      visit(number++, block.substr(at, line_feed - at));
    }
    at = line_feed + 1;
  }
  return number;
}

}  // namespace rca::input
