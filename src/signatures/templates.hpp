#pragma once

#include "signatures/catalogue.hpp"

// Filling in {name} and {name|words for when it is missing}.
namespace rca::signatures {

/// What any signature may use besides its captures.
const Strings& context_names();

Strings placeholders_in(std::string_view text);
std::string fill_sentence(std::string_view text, const Captures& values);
/// Values are shell-quoted, also inside quotes, and a missing one becomes its name in capitals.
std::string fill_command(std::string_view text, const Captures& values);

}  // namespace rca::signatures
