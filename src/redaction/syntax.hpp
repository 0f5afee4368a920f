#pragma once

#include "redaction/words.hpp"

// Where a written value starts and ends. Each takes time in proportion to what it passes over.
namespace rca::redaction {

/// The place after a quote at `at` and the backslashes that escape it, or `at` if none stands there.
std::size_t skip_quote(std::string_view line, std::size_t at);

/// The place of the quote behind what a language prints before a string: b', $', Some(", []string{", [". Else `at`.
std::size_t skip_wrappers(std::string_view line, std::size_t at);

/// What stands between the quote at `at` and its partner at the same depth of escaping, or the line's end.
Span quoted_value(std::string_view line, std::size_t at);

/// What ends a value that has no quotes, besides the end of the string or the brackets round it.
struct Ending {
  bool takes_spaces = false;  ///< only a further field, flag or comment ends it
  bool at_ampersand = false;  ///< in a URL's query
  bool is_cookie = false;     ///< goes on after "; "
  bool is_in_string = false;  ///< \n is a line break
};

Span bare_value(std::string_view line, std::size_t at, Ending ending = {});

/// Quoted or bare.
Span any_value(std::string_view line, std::size_t at);

}  // namespace rca::redaction
