#pragma once

#include <cstddef>
#include <span>

// TextReader's passes over a block. Each works in place, and looks at no single byte of a block that needs no change.
namespace rca::input {

/// What looks like a longer escape sequence is text.
constexpr std::size_t k_longest_escape = 512;

struct Cleaned {
  std::size_t clean_bytes = 0;
  std::size_t undecided_bytes = 0;  ///< after the clean ones: a CR or a sequence's start, to be offered again with more
};

/// Removes escape sequences, NUL bytes, byte-order marks, and each CR that stands before an LF or another CR.
/// A no-break space, as a log copied from a web page has them, becomes a plain one.
Cleaned remove_noise(std::span<char> text, bool is_last);

/// Cuts each stretch between line ends to `max_bytes`, and returns the new size.
std::size_t cut_long_lines(std::span<char> text, std::size_t max_bytes);

/// The bytes up to and including the last LF or CR; 0 if there is none.
std::size_t whole_lines_size(std::span<const char> text);

}  // namespace rca::input
