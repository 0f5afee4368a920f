#include "support/inert.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca {

std::string without_workflow_commands(std::string_view text) {
  // The runner trims Unicode blanks too.
  static const Regex k_leading_colons(
      "((?:^|[\r\n])(?:\\s|\xC2[\x85\xA0]|\xE1\x9A\x80|\xE2[\x80\x81].|\xE3\x80\x80)*:):");
  const std::string broken = replace_all(text, "##[", "## [");
  return contains(broken, "::") ? k_leading_colons.replace_all(broken, R"(\1 :)") : broken;
}

}  // namespace rca
