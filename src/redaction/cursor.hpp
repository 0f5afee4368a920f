#pragma once

#include "redaction/words.hpp"
#include "support/regex.hpp"

#include <algorithm>

namespace rca::redaction {

/// A longer value is hidden unjudged, so that little of a line is read twice.
constexpr std::size_t k_longest_judged = 256;

/// How a name is tied to what follows it.
enum class Tie {
  none,
  assignment,  ///< name=value, and whatever else leaves no doubt
  element,     ///< <name>value</name>
  flag,        ///< --name value
  colon,       ///< a mapping's key, or a word of a message
  adjacency,   ///< name value, name:value, or 'name', 'value' in a longer list
};

/// Stands at a name in a line, and reads what ties it to a value.
class NameCursor {
 protected:
  explicit NameCursor(std::string_view line) : m_line(line) {}

  char byte(std::size_t at) const { return byte_at(m_line, at); }
  std::string_view ahead(std::size_t at) const { return m_line.substr(std::min(at, m_line.size()), k_longest_judged); }
  std::string_view behind() const { return Span{m_start - std::min(m_start, k_longest_judged), m_start}.in(m_line); }
  std::size_t skip_blanks(std::size_t at) const { return skip(m_line, at, is_blank); }
  std::size_t name_end() const { return m_start + m_name.size(); }
  char before_name() const { return byte(m_start - 1); }
  bool is_flag() const { return m_name.starts_with('-') && m_name.size() > 2; }

  /// The size of the pattern's match, which starts with ^, at this place.
  std::size_t match_size(const Regex& pattern, std::size_t at) const {
    return pattern.found_in(ahead(at)) ? pattern.search(ahead(at))->front().size() : 0;
  }

  /// Moves from the name's end, or its closing quote's, to the value's start.
  Tie read_tie();

  std::string_view m_line;
  std::string_view m_name;
  std::size_t m_start = 0;  ///< of the name
  NameKind m_kind = NameKind::ordinary;
  std::size_t m_at = 0;

 private:
  Tie read_colon(bool is_quoted);
  bool is_first_of_two() const;
  bool is_setting_with_blank() const;
};

}  // namespace rca::redaction
