#include "signatures/templates.hpp"

#include "support/regex.hpp"

namespace rca::signatures {
namespace {

constexpr std::size_t k_longest_value = 240;

/// Groups: the name, then "|" and the fallback. Shell's ${x} and curl's %{x} match without a name.
const Regex& placeholder() {
  static const Regex k_placeholder(R"([$%]\{\w+\}|\{([a-z][a-z0-9_]*)(\|[^{}]*)?\})");
  return k_placeholder;
}

/// `write` gets the text so far, the placeholder's groups and its value, which may be empty.
template <typename Write>
std::string fill(std::string_view text, const Captures& values, Write write) {
  std::string out;
  std::size_t copied = 0;
  for (const Groups& groups : placeholder().search_all(text)) {
    if (!groups[1].empty()) {
      const std::size_t start = groups[0].data() - text.data();
      out += text.substr(copied, start - copied);
      copied = start + groups[0].size();
      const auto value = values.find(std::string(groups[1]));
      out += write(out, groups, value == values.end() ? std::string_view() : trim(value->second));
    }
  }
  return out.append(text.substr(copied));
}

/// The quote that is open at the end of a shell command, or 0.
char open_quote(std::string_view command) {
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    if (command[i] == '\\' && quote != '\'') {
      ++i;
    } else if (quote == 0 ? command[i] == '\'' || command[i] == '"' : command[i] == quote) {
      quote = quote == 0 ? command[i] : '\0';
    }
  }
  return quote;
}

}  // namespace

const Strings& context_names() {
  static const Strings k_names{"pod",  "container", "namespace", "node",       "image", "kind",
                               "name", "step",      "test",      "repository", "run_id"};
  return k_names;
}

Strings placeholders_in(std::string_view text) {
  Strings names;
  for (const Groups& groups : placeholder().search_all(text)) {
    add_once(names, std::string(groups[1]));
  }
  return names;
}

std::string fill_sentence(std::string_view text, const Captures& values) {
  return fill(text, values, [](std::string_view /*so_far*/, const Groups& groups, std::string_view value) {
    if (!value.empty()) {
      return shorten(value, k_longest_value);
    }
    return groups[2].empty() ? "(unknown " + replace_all(groups[1], "_", " ") + ")" : std::string(groups[2].substr(1));
  });
}

std::string fill_command(std::string_view text, const Captures& values) {
  return fill(text, values, [](std::string_view so_far, const Groups& groups, std::string_view value) {
    if (value.empty()) {
      return to_upper(groups[1]);
    }
    const std::string quoted = shell_quote(value);
    const char quote = open_quote(so_far);
    return quoted == value || quote == 0 ? quoted : quote + quoted + quote;
  });
}

}  // namespace rca::signatures
