#include "input/text_reader.hpp"

#include "input/cleaning.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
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

TextReader::TextReader(ByteSource& source, const Limits& limits, std::size_t block_bytes)
    : m_source(source),
      m_line_bytes(std::clamp<std::int64_t>(limits.line_bytes, 1, k_largest_line_limit)),
      m_block_bytes(std::max<std::size_t>(block_bytes, 1)),
      // UTF-16 grows by half at most. Pages that a small file never touches cost nothing.
      m_buffer(std::make_unique_for_overwrite<char[]>(m_line_bytes + 2 * k_longest_escape +
                                                      2 * std::max(m_block_bytes, k_sniff_bytes))) {}

std::string_view TextReader::peek() {
  if (!m_has_started) {
    read_more();
    m_has_peeked = true;
  }
  return {m_buffer.get(), m_size};
}

std::string_view TextReader::next_block() {
  drop_given();
  while (m_given_size == 0 && (!m_is_at_end || m_has_peeked)) {
    if (!std::exchange(m_has_peeked, false)) {
      read_more();
    }
    clean();
    if (m_is_at_end) {
      end_last_line();
    }
    m_given_size = size_to_give();
  }
  return {m_buffer.get(), m_given_size};
}

std::size_t TextReader::read_source(std::span<char> room) {
  std::size_t filled = 0;
  try {
    while (!m_is_at_end && filled < room.size()) {
      const std::size_t count = m_source.read(room.subspan(filled));
      m_is_at_end = count == 0;
      filled += count;
    }
  } catch (const Error& error) {
    m_problems.emplace_back(error.what());
    m_is_at_end = true;
  }
  return filled;
}

void TextReader::read_more() {
  char* const fresh = m_buffer.get() + m_size;
  const bool is_first = !std::exchange(m_has_started, true);
  std::size_t count = read_source({fresh, is_first ? std::max(m_block_bytes, k_sniff_bytes) : m_block_bytes});
  if (is_first && is_utf16({fresh, count})) {
    m_utf16.emplace();
  }
  if (m_utf16) {
    count = m_utf16->decode({fresh, count}).copy(fresh, std::string::npos);
  }
  if (is_first) {
    m_is_binary = looks_binary({fresh, std::min(count, k_sniff_bytes / (m_utf16 ? 4 : 1))});
  }
  m_size += count;
}

void TextReader::clean() {
  const Cleaned cleaned = remove_noise({m_buffer.get() + m_clean_size, m_size - m_clean_size}, m_is_at_end);
  const std::size_t uncut_size = m_clean_size + cleaned.clean_bytes;
  m_clean_size = m_keeps_long_lines ? uncut_size : cut_long_lines({m_buffer.get(), uncut_size}, m_line_bytes);
  if (m_clean_size < uncut_size) {
    add_once(m_problems, fmt::format("lines longer than {} bytes were cut (limits.line_bytes)", m_line_bytes));
    std::memmove(m_buffer.get() + m_clean_size, m_buffer.get() + uncut_size, cleaned.undecided_bytes);
  }
  m_size = m_clean_size + cleaned.undecided_bytes;
}

void TextReader::end_last_line() {
  if (m_size > 0 && m_buffer[m_size - 1] != '\n') {
    m_size += m_buffer[m_size - 1] == '\r' ? 0 : 1;
    m_buffer[m_size - 1] = '\n';
    m_clean_size = m_size;
  }
}

/// Leaves less than the limit of a line behind.
std::size_t TextReader::size_to_give() const {
  const std::size_t whole = whole_lines_size({m_buffer.get(), m_clean_size});
  if (!m_keeps_long_lines || m_clean_size - whole < m_line_bytes) {
    return whole;
  }
  const std::size_t end = std::string_view(m_buffer.get(), m_clean_size).find_last_of(" ;>,");
  return end != std::string_view::npos && m_clean_size - end < m_line_bytes ? end + 1 : m_clean_size;
}

void TextReader::drop_given() {
  std::memmove(m_buffer.get(), m_buffer.get() + m_given_size, m_size - m_given_size);
  m_size -= m_given_size;
  m_clean_size -= m_given_size;
  m_given_size = 0;
}

}  // namespace rca::input
