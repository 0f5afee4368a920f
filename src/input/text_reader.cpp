#include "input/text_reader.hpp"

#include "input/cleaning.hpp"
#include "support/error.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

namespace rca::input {
namespace {

/// The start of a file, by which its encoding and kind are told.
constexpr std::size_t k_sniff_bytes = 1024;
constexpr std::int64_t k_largest_line_limit = 64 * k_mebibyte;

bool looks_binary(std::string_view start) {
  for (const char* const magic :
       {"\177ELF", "\x89PNG", "\xFF\xD8\xFF", "%PDF-", "\x1F\x8B", "PK\x03\x04", "SQLite f"}) {
    if (start.starts_with(magic)) {
      return true;
    }
  }
  // Logs do hold NUL, ESC and the controls from BEL to CR. Random bytes hold 9% of the others.
  const std::size_t odd = std::ranges::count_if(start, [](unsigned char byte) {
    return byte < ' ' && byte != 0 && byte != 0x1B && (byte < '\a' || byte > '\r');
  });
  return odd >= 4 && odd * 25 > start.size();
}

}  // namespace

/// The buffer holds the block that was given out, then an unfinished line, then bytes that are not cleaned yet.
struct TextReader::State {
  State(ByteSource& input, const Limits& limits, std::size_t block)
      : source(input),
        line_bytes(std::clamp<std::int64_t>(limits.line_bytes, 1, k_largest_line_limit)),
        block_bytes(std::max<std::size_t>(block, 1)),
        // UTF-16 grows by half at most. Pages that a small file never touches cost nothing.
        buffer(std::make_unique_for_overwrite<char[]>(line_bytes + 2 * k_longest_escape +
                                                      2 * std::max(block_bytes, k_sniff_bytes))) {}

  std::size_t read_source(std::span<char> room) {
    std::size_t filled = 0;
    try {
      while (!is_at_end && filled < room.size()) {
        const std::size_t count = source.read(room.subspan(filled));
        is_at_end = count == 0;
        filled += count;
      }
    } catch (const Error& error) {
      problems.emplace_back(error.what());
      is_at_end = true;
    }
    return filled;
  }

  void read_more() {
    char* const fresh = buffer.get() + size;
    const bool is_first = !std::exchange(has_started, true);
    std::size_t count = read_source({fresh, is_first ? std::max(block_bytes, k_sniff_bytes) : block_bytes});
    if (is_first && is_utf16({fresh, count})) {
      utf16.emplace();
    }
    if (utf16) {
      count = utf16->decode({fresh, count}).copy(fresh, std::string::npos);
    }
    if (is_first) {
      is_binary = looks_binary({fresh, std::min(count, k_sniff_bytes / (utf16 ? 4 : 1))});
    }
    size += count;
  }

  void clean() {
    const Cleaned cleaned = remove_noise({buffer.get() + clean_size, size - clean_size}, is_at_end);
    const std::size_t uncut_size = clean_size + cleaned.clean_bytes;
    clean_size = keeps_long_lines ? uncut_size : cut_long_lines({buffer.get(), uncut_size}, line_bytes);
    if (clean_size < uncut_size) {
      add_once(problems, fmt::format("lines longer than {} bytes were cut (limits.line_bytes)", line_bytes));
      std::memmove(buffer.get() + clean_size, buffer.get() + uncut_size, cleaned.undecided_bytes);
    }
    size = clean_size + cleaned.undecided_bytes;
  }

  void end_last_line() {
    if (size > 0 && buffer[size - 1] != '\n') {
      size += buffer[size - 1] == '\r' ? 0 : 1;
      buffer[size - 1] = '\n';
      clean_size = size;
    }
  }

  /// Leaves less than `line_bytes` behind.
  std::size_t size_to_give() const {
    const std::size_t whole = whole_lines_size({buffer.get(), clean_size});
    if (!keeps_long_lines || clean_size - whole < line_bytes) {
      return whole;
    }
    const std::size_t end = std::string_view(buffer.get(), clean_size).find_last_of(" ;>,");
    return end != std::string_view::npos && clean_size - end < line_bytes ? end + 1 : clean_size;
  }

  void drop_given() {
    std::memmove(buffer.get(), buffer.get() + given_size, size - given_size);
    size -= given_size;
    clean_size -= given_size;
    given_size = 0;
  }

  ByteSource& source;
  std::size_t line_bytes;
  std::size_t block_bytes;
  std::unique_ptr<char[]> buffer;
  std::size_t given_size = 0;
  std::size_t clean_size = 0;
  std::size_t size = 0;
  std::optional<Utf16Decoder> utf16;
  Strings problems;
  bool has_started = false;
  bool has_peeked = false;
  bool keeps_long_lines = false;
  bool is_at_end = false;
  bool is_binary = false;
};

TextReader::TextReader(ByteSource& source, const Limits& limits, std::size_t block_bytes)
    : m_state(std::make_unique<State>(source, limits, block_bytes)) {}

TextReader::~TextReader() = default;

std::string_view TextReader::peek() {
  State& state = *m_state;
  if (!state.has_started) {
    state.read_more();
    state.has_peeked = true;
  }
  return {state.buffer.get(), state.size};
}

void TextReader::keep_long_lines() {
  m_state->keeps_long_lines = true;
}

std::string_view TextReader::next_block() {
  State& state = *m_state;
  state.drop_given();
  while (state.given_size == 0 && (!state.is_at_end || state.has_peeked)) {
    if (!std::exchange(state.has_peeked, false)) {
      state.read_more();
    }
    state.clean();
    if (state.is_at_end) {
      state.end_last_line();
    }
    state.given_size = state.size_to_give();
  }
  return {state.buffer.get(), state.given_size};
}

const Strings& TextReader::problems() const {
  return m_state->problems;
}

bool TextReader::is_binary() const {
  return m_state->is_binary;
}

}  // namespace rca::input
