#pragma once

#include "redaction/words.hpp"

#include <vector>

namespace rca::redaction {

/// The values in a line that belong to a secret's name, in order. Takes linear time.
std::vector<Span> find_named_values(std::string_view line);

/// vLLM's --api-key takes any number of keys.
bool takes_several_values(std::string_view flag);

}  // namespace rca::redaction
