#include "read/tests/ginkgo_text.hpp"

#include "support/text.hpp"

namespace rca::read::tests {

std::string ginkgo_name(std::string_view printed) {
  static const Regex k_node(
      R"((?:TOP-LEVEL |\[Top Level\] )|\[(?:It|(?:Just)?(?:Before|After)(?:Each|All)|DeferCleanup \((?:Each|All)\))\](?: |$))");
  static const Regex k_suite_node(R"(^(\[\w+Suite\]) \w+Suite$)");
  return k_suite_node.replace_all(trim(k_node.replace_all(printed, "")), R"(\1)");
}

Message ginkgo_message(Lines lines) {
  static const Regex k_state(R"(^\s*\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTED)\] )");
  static const Regex k_place(R"(^\s*(?:In \[.*\] at: )?(\S+\.go:\d+)(?: @ .*)?$)");
  static const Regex k_words(R"(^\s*[^\s/])");
  static const Regex k_time(R"(^\w{3} +\d+ \d\d:\d\d:\d\d\.\d+: )");
  std::vector<Line> own(lines.begin(), lines.end());
  std::string location;
  for (Line& line : own) {
    if (const auto place = match(k_place, line.text)) {
      // Ginkgo 1's reports start with the spec's place, and end with the failure's.
      if (location.empty() || !contains(line.text, "] at: ")) {
        location = (*place)[1];
      }
      line.text.clear();
    }
    line.text = k_state.replace_all(line.text, "");
  }
  const std::size_t start = first_match(own, k_words);
  if (start == own.size()) {
    return {};
  }
  Message message = message_from(own, start);
  if (const std::size_t value = first_match(own, k_words, start + 1);
      message.text == "Test Panicked" && value < own.size()) {
    message = {.at = value, .text = "Test Panicked: " + std::string(trim(own[value].text))};
  }
  message.text = k_time.replace_all(message.text, "");
  message.location = location;
  return message;
}

bool is_ginkgo_bystander(std::string_view message) {
  return message.ends_with("Interrupted by Other Ginkgo Process");
}

}  // namespace rca::read::tests
