#include "evidence/variant.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::evidence {
namespace {

/// NAME=value, the inputs first.
Strings assignments_of(const Evidence& evidence) {
  Strings assignments;
  for (const StringMap* values : {&evidence.inputs, &evidence.settings}) {
    for (const auto& [name, value] : *values) {
      assignments.push_back(name + "=" + value);
    }
  }
  return assignments;
}

/// Every run has another id, commit and date, and a workflow may hand them on.
std::string without_own_marks(const std::string& value, const bundle::Run& run) {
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

std::string variant_of(const Evidence& evidence, const Conventions& conventions) {
  if (!evidence.run) {
    return "";
  }
  const Strings assignments = assignments_of(evidence);
  const auto says_dry_run = [&](const std::string& it) { return matches_any_glob(conventions.dry_run_inputs, it); };
  if (matches_any_glob(conventions.dry_run_titles, evidence.run->title) ||
      std::ranges::any_of(assignments, says_dry_run)) {
    return k_dry_run;
  }
  if (evidence.run->event == "schedule") {
    return "";
  }
  for (const Regex& pattern : conventions.variants) {
    for (const std::string& assignment : assignments) {
      if (const auto groups = pattern.search(assignment)) {
        return pattern.named(*groups)["variant"];
      }
    }
  }
  return "";
}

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

}  // namespace rca::evidence
