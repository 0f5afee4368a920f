#pragma once

#include "signatures/signature.hpp"

namespace rca::signatures {

/// The built-in signatures as the build leaves them: checked, with their triggers chosen and without examples.
/// Parsing the YAML and choosing triggers at every start would take several times as long as a diagnosis.
struct Compiled {
  std::vector<Category> categories;
  std::vector<Signature> signatures;
  std::vector<Fragment> fragments;
};

std::string write_compiled(const Compiled& compiled);
Compiled read_compiled(std::string_view text);

}  // namespace rca::signatures
