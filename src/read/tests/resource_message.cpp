#include "read/tests/message.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace rca::read::tests {
namespace {

/// kuttl logs "failed in step", then a diff, and then the field that differs or the error of a command.
Message kuttl_message(Lines lines) {
  static const Regex k_field(R"(^\s*(?:\S+: )?(?:case\.go:\d+: )?(resource \w+:\S*: \.\S*: .*))");
  static const Regex k_step(R"(^\s*(?:\S+: )?(?:case\.go:\d+: )?failed in step \S)");
  static const Regex k_error(R"(\bcase\.go:\d+: ([^-\s].*))");
  const std::size_t step = first_match(lines, k_step);
  if (const std::size_t field = first_match(lines, k_field); field < lines.size()) {
    return {.at = field, .text = std::string((*k_field.search(lines[field].text))[1])};
  }
  if (const std::size_t error = first_match(lines, k_error, step + 1); error < lines.size()) {
    return {.at = error, .text = std::string((*k_error.search(lines[error].text))[1])};
  }
  return {};
}

/// Chainsaw logs the operation and its resource, then "=== ERROR", and then the error or a list of fields.
Message chainsaw_message(Lines lines) {
  static const Regex k_heading(R"(^\s*=== ERROR\s*$)");
  static const Regex k_operation(R"(\| (\w+) +\| ERROR +\| *(.*))");
  static const Regex k_field(
      R"(^\s*(?:\* |\S+ - )(\S.*: (?:Invalid value|Required value|Internal error|Forbidden).*))");
  static const Regex k_next(R"(\| \d\d:\d\d:\d\d \|)");
  const std::size_t heading = first_match(lines, k_heading);
  // Its reports hold the list alone.
  const std::size_t start = heading < lines.size() ? heading + 1 : 0;
  const std::size_t field = first_match(lines, k_field, start);
  Message message;
  if (field < first_match(lines, k_next, start) && (start > 0 || contains(lines[field].text, "Expected value: "))) {
    message = {.at = field, .text = std::string(trim((*k_field.search(lines[field].text))[1]))};
  } else if (start > 0 && start < lines.size()) {
    message = {.at = start, .text = std::string(trim(lines[start].text))};
  }
  const auto operation = start > 1 ? match(k_operation, lines[heading - 1].text) : std::nullopt;
  if (operation && !message.text.empty()) {
    const std::string_view resource = trim((*operation)[2]);
    message.text = fmt::format("{}: {}", resource.empty() ? (*operation)[1] : resource, message.text);
  }
  return message;
}

}  // namespace

Message resource_message(Lines lines) {
  Message message = kuttl_message(lines);
  return message.text.empty() ? chainsaw_message(lines) : message;
}

}  // namespace rca::read::tests
