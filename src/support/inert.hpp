#pragma once

#include <string>
#include <string_view>

namespace rca {

/// The Actions runner obeys "##[x]" anywhere in a line that a step prints, and "::x" at its start, even after blanks.
/// This puts a space inside both, on every line of the text.
std::string without_workflow_commands(std::string_view text);

}  // namespace rca
