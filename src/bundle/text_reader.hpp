#pragma once

#include "bundle/bundle.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace rca::bundle {

/// Decodes a byte stream into blocks of whole lines, in bounded memory.
///
/// The text is UTF-8 as far as the source was (UTF-16 is converted; invalid bytes stay), without colour and other
/// escape sequences, NUL bytes or byte-order marks, and with CRLF as LF. A lone CR stays: it splits a line for
/// matching, but only LF counts for numbering. Where a stretch between two line ends (CR or LF) is over the limit, its
/// rest is dropped. The text never depends on how the source or the blocks were cut.
class TextReader {
 public:
  static constexpr std::size_t k_block_bytes = 256 * 1024;

  TextReader(ByteSource& source, const Limits& limits, std::size_t block_bytes = k_block_bytes);
  ~TextReader();

  /// The next block, which ends in LF or CR (an LF is added at the very end if it is missing), or empty at the end.
  /// Valid until the next call. The first holds at least half of `block_bytes` of the source, or all of it.
  std::string_view next_block();

  /// Why the text is incomplete, without the file's name: damage, or a limit by its config key. Never throws for these.
  const Strings& problems() const;

  /// After the first block: the source is no text, such as an image or an executable.
  bool is_binary() const;

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

}  // namespace rca::bundle
