#pragma once

#include "redaction/words.hpp"

#include <string>
#include <vector>

namespace rca::redaction {

/// Finds the credentials that only the lines above give away: a key's body, a YAML block, the argument below a flag,
/// a `value` below a `name`, a Secret's data. Give it consecutive lines, which may share any prefix.
class LineFollower {
 public:
  /// The part of the line to hide; nearly always empty.
  Span follow(std::string_view line);
  /// Looks only at the end of an ordinary line, so it is fit for every line of a large log. It misses a value that
  /// starts beside its name and runs on below, and one whose name's line ends in a comment, a tag or a rare delimiter.
  Span follow_quickly(std::string_view line);

 private:
  enum class Below { nothing, key, block, members, argument, value_field, data, secret_data, quoted_rest, delimited };

  /// Where a line's own text starts, and how far to the right of the opening line's name that is.
  struct Body {
    std::size_t start;
    std::ptrdiff_t depth;
  };

  void open(Below below, std::string_view line, std::size_t column);
  void open_by_ending(std::string_view line);
  bool open_by_markup(std::string_view line);
  void open_by_value(std::string_view line);

  Body body_of(std::string_view line) const;
  Span read(std::string_view line);
  Span read_key(std::string_view line, Body body);
  Span read_member(std::string_view line, Body body);
  Span read_argument(std::string_view line, Body body);
  Span read_value_field(std::string_view line, Body body);
  Span read_data(std::string_view line, Body body);
  Span read_quoted_rest(std::string_view line, Body body);
  Span read_delimited(std::string_view line, Body body);
  Span close();

  Below m_below = Below::nothing;
  std::string m_margin;  ///< what the opening line has before the name
  NameKind m_kind = NameKind::ordinary;
  int m_lines = 0;                    ///< since the opening line
  int m_lines_since_key = 0;          ///< other output may come between a key's lines
  std::ptrdiff_t m_member_depth = 0;  ///< of the data's keys
  bool m_hides_deeper = false;        ///< below a member of the data
  bool m_is_continued = false;        ///< the flag's line ends in a backslash
  bool m_takes_several = false;
  std::size_t m_secret_column = k_nowhere;  ///< of a `kind: Secret` whose data is still to come
  std::string m_delimiter;                  ///< of NAME<<DELIMITER
  char m_quote = '"';
};

/// The same in a document that is quoted on one line, with \n for its line ends.
std::vector<Span> find_in_escaped_lines(std::string_view text);

/// The line with this part of it hidden.
std::string with_hidden(std::string_view line, Span span);

}  // namespace rca::redaction
