#pragma once

#include "signatures/catalogue.hpp"

namespace rca::signatures {

/// Evaluates an `if`, such as "free < total * 0.5", whose words are set apart by spaces. Empty if it is malformed, or
/// a capture is missing or no quantity.
std::optional<bool> evaluate_comparison(std::string_view comparison, const Captures& captures);

}  // namespace rca::signatures
