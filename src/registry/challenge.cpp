#include "registry/challenge.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca::registry {

std::optional<Challenge> parse_bearer_challenge(std::string_view header) {
  // A scheme's name alone, or a parameter with its quoted or bare value.
  static const Regex k_item(R"re(([\w-]+)(?:\s*(=)\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?)re");
  static const Regex k_escape(R"(\\(.))");

  std::map<std::string, std::string> parameters;
  bool is_bearer = false;
  for (const Groups& item : k_item.search_all(header)) {
    if (item[2].empty()) {
      is_bearer = to_lower(item[1]) == "bearer";
    } else if (is_bearer) {
      parameters.emplace(to_lower(item[1]), k_escape.replace_all(item[3].empty() ? item[4] : item[3], "\\1"));
    }
  }
  if (parameters["realm"].empty()) {
    return std::nullopt;
  }
  return Challenge{parameters["realm"], parameters["service"], parameters["scope"]};
}

}  // namespace rca::registry
