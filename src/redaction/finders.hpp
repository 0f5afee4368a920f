#pragma once

#include "redaction/words.hpp"
#include "support/regex.hpp"

#include <span>
#include <vector>

// The credentials of one line: by their own form, their place in an address or a command, or their name.
namespace rca::redaction {

/// The patterns to apply to this line; nearly always none. Each one's first group, or else its match, is a credential.
std::span<const Regex> shapes_for(std::string_view line);

/// The passwords in the line's URLs, in order.
std::vector<Span> find_url_passwords(std::string_view line);

/// The values that may be credentials though nothing before them says so, in order.
std::vector<Span> find_unnamed_values(std::string_view line);

/// The line's last word, if it is a line of a key's body. Such a line may have been cut from its heading.
Span find_line_of_key(std::string_view line);

/// The values in a line that belong to a secret's name, in order. Takes linear time.
std::vector<Span> find_named_values(std::string_view line);

/// vLLM's --api-key takes any number of keys.
bool takes_several_values(std::string_view flag);

}  // namespace rca::redaction
