#include "model/variant.hpp"

#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca {
namespace {

/// Every run has another id, commit and date, and a workflow may hand them on.
std::string without_own_marks(const std::string& value, const Run& run) {
  static const Regex k_date(R"(20\d\d-?[01]\d-?[0-3]\d(?:[T_.-]?\d\d:?\d\d(?::?\d\d)?Z?)?)");
  static const Regex k_hex("[0-9a-f]{7,}");
  std::string text = replace_all(value, std::to_string(run.id), "");
  for (const Groups& digits : k_hex.search_all(value)) {
    if (run.sha.starts_with(digits[0])) {
      text = replace_all(text, digits[0], "");
    }
  }
  return k_date.replace_all(text, "");
}

}  // namespace

std::string inputs_hash(const Evidence& evidence) {
  if (!evidence.run || std::ranges::all_of(evidence.steps, [](const Step& step) { return step.file.empty(); })) {
    return "";
  }
  std::string text;
  for (const auto& [name, value] : evidence.inputs) {
    // What a form's unticked box passes as false, a schedule passes as nothing.
    if (!value.empty() && value != "false") {
      text += fmt::format("{}={}\n", name, without_own_marks(value, *evidence.run));
    }
  }
  return text.empty() ? k_no_inputs : fmt::format("{:016x}", stable_hash(text));
}

}  // namespace rca
