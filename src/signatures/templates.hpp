#pragma once

#include "signatures/catalogue.hpp"

// What a signature does with its captures: filling in {name} and {name|words for when it is missing}, and comparing.
namespace rca::signatures {

/// What any signature may use besides its captures.
const Strings& context_names();

Strings placeholders_in(std::string_view text);
std::string fill_sentence(std::string_view text, const Captures& values);
/// Values are shell-quoted, also inside quotes, and a missing one becomes its name in capitals.
std::string fill_command(std::string_view text, const Captures& values);

/// Evaluates an `if`, such as "free < total * 0.5", whose words are set apart by spaces. Empty if it is malformed, or
/// a capture is missing or no quantity.
std::optional<bool> evaluate_comparison(std::string_view comparison, const Captures& captures);

}  // namespace rca::signatures
