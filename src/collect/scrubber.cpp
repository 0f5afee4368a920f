#include "collect/scrubber.hpp"

#include "redaction/finders.hpp"
#include "redaction/lines.hpp"
#include "support/unicode.hpp"

#include <nlohmann/json.hpp>

namespace rca::collect {
namespace {

// Wider than the redactor's rule, since here a name is known to be a variable's, a header's or a flag's.
bool is_credential(std::string_view name, std::string_view value) {
  static const Regex k_name(
      R"((?i)(?:^|[_./-])(?:token|secret|password|passwd|credentials?|creds|auth|authorization|cookie|jwt)(?:[_.-]|$)|)"
      R"([_-](?:keys?|pat|dsn)$|apikeys$|otlp_\w*headers$)");
  static const Regex k_reference(R"((?i)[_.-](?:name|file|path|dir|ref|type|mode|method|url|enabled)$)");
  static const Regex k_harmless(R"((?i)|true|false|\d{1,5}|\$\(\w+\)|\$\{?\w+\}?|--[\w-]+(?:=.*)?)");
  return (names_a_secret(name) || (k_name.found_in(name) && !k_reference.found_in(name))) &&
         !k_harmless.matches_all_of(value);
}

bool is_credential_after(std::string_view flag, std::string_view value) {
  static const Regex k_flag(R"(--?[\w.-]+)");
  return k_flag.matches_all_of(flag) && is_credential(flag, value);
}

// Calls `visit` for each string that is a credential by its place. Parsing has limited the depth.
template <typename AnyJson, typename Visit>
void visit_credentials(AnyJson& value, const Visit& visit) {
  std::string previous;
  for (auto member = value.begin(); member != value.end() && value.is_structured(); ++member) {
    if (value.is_object() && member->is_array() && is_credential(member.key(), "any")) {
      for (auto& item : *member) {
        if (item.is_string()) {
          visit(item, 0);
        }
      }
    }
    if (!member->is_string()) {
      visit_credentials(*member, visit);
      continue;
    }
    const std::string text = member->template get<std::string>();
    bool secret = false;
    if (value.is_array()) {
      const std::string_view name = before(text, "=");
      secret = is_credential_after(previous, text);
      if (!secret && contains(text, "=") && !contains(name, " ") && is_credential(name, after(text, "="))) {
        visit(*member, name.size() + 1);
      }
    } else {
      secret = is_credential(member.key() == "value" ? json_string(value, "name") : member.key(), text);
    }
    if (secret) {
      visit(*member, 0);
    }
    if (!secret || !redaction::takes_several_values(previous) || text.starts_with('-')) {
      previous = text;
    }
  }
}

void gather_names(const Json& value, std::string& names) {
  for (auto member = value.begin(); member != value.end() && value.is_structured(); ++member) {
    if (!member->is_string()) {
      gather_names(*member, names);
    } else if (value.is_object() &&
               (member.key().ends_with("ame") || member.key() == "namespace" || member.key() == "image")) {
      names.append(member->get_ref<const std::string&>()) += '\n';
    }
  }
}

// The pattern's groups are a name and its value.
std::string without_credentials(std::string_view line, const Regex& pattern) {
  std::string out;
  std::size_t copied = 0;
  for (const Groups& set : pattern.found_in(line) ? pattern.search_all(line) : std::vector<Groups>()) {
    if (is_credential(set[1], set[2]) && !redaction::is_harmless(set[2], redaction::NameKind::token)) {
      const std::size_t start = set[2].data() - line.data();
      out.append(line.substr(copied, start - copied)).append(k_redacted);
      copied = start + set[2].size();
    }
  }
  return out.append(line.substr(copied));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  return text.empty() ? std::vector<std::string_view>()
                      : split(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n');
}

}  // namespace

void Scrubber::learn(const Json& pods) {
  static const Regex k_plain_word("[A-Za-z][a-z]{0,11}");
  std::string names;
  gather_names(pods, names);
  visit_credentials(pods, [&](const Json& member, std::size_t start) {
    for (const std::string_view line :
         split(std::string_view(member.get_ref<const std::string&>()).substr(start), '\n')) {
      // Hiding a password such as "secret" or "redis-7" everywhere would take words of messages and names too.
      if (!k_plain_word.matches_all_of(trim(line)) && !contains(names, trim(line)) && !line.starts_with("-----")) {
        m_redactor.add_secret(std::string(trim(line)));
      }
    }
  });
}

std::string Scrubber::redact(std::string_view line) const {
  // A variable inside JSON that is itself a string, as in an annotation.
  static const Regex k_pair(R"("name\\?": ?\\?"([\w.-]+)\\?", ?\\?"value\\?": ?\\?"([^"\\]+))");
  // A variable that a script or an embedded document sets.
  static const Regex k_variable(R"(\b([A-Z][A-Z0-9]*_[A-Z0-9_]*[A-Z])(?:=|: +)["']?([^\s"'<$\[{][^\s"']{7,}))");
  // The redactor goes first, since it knows where a value ends.
  return without_credentials(without_credentials(m_redactor.redact(line), k_pair), k_variable);
}

void Scrubber::scrub_object(Json& value) const {
  visit_credentials(value, [](Json& member, std::size_t start) {
    member = member.get<std::string>().substr(0, start).append(k_redacted);
  });
  std::vector<Json*> pending{&value};
  while (!pending.empty()) {
    Json& next = *pending.back();
    pending.pop_back();
    if (next.is_string()) {
      const std::string& text = next.get_ref<const std::string&>();
      std::string scrubbed = scrub_log(text);
      if (!text.empty() && !text.ends_with('\n')) {
        scrubbed.pop_back();
      }
      next = std::move(scrubbed);
    } else if (next.is_structured()) {
      if (next.is_object()) {
        for (const char* key : {"kubectl.kubernetes.io/last-applied-configuration", "managedFields"}) {
          next.erase(key);
        }
        if (next.contains("nodeInfo")) {
          next.erase("images");
        }
      }
      for (Json& member : next) {
        pending.push_back(&member);
      }
    }
  }
}

std::string Scrubber::scrub_describe(std::string_view text) const {
  // A variable, an annotation or a flag, and then its value. "<set to the key ...>" only names a Secret.
  static const Regex k_assignment(R"(^(?:Annotations:)?\s+([\w./-]+)(?::\s+|=)([^<\s].*))");
  std::string hidden;
  std::string_view previous;
  std::size_t value_column = std::string_view::npos;
  for (const std::string_view line : lines_of(text)) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    const auto found = k_assignment.search(line);
    std::size_t hide_from = std::string_view::npos;
    const bool is_argument = indent > 0 && indent >= previous.find_first_not_of(' ');
    if (indent >= value_column || (is_argument && is_credential_after(trim(previous), trim(line)))) {
      hide_from = indent;
    } else if (found && is_credential((*found)[1], trim((*found)[2]))) {
      hide_from = value_column = static_cast<std::size_t>((*found)[2].data() - line.data());
    } else {
      value_column = std::string_view::npos;
    }
    hidden.append(line.substr(0, hide_from)).append(hide_from < line.size() ? k_redacted : "") += '\n';
    if (hide_from != indent || !redaction::takes_several_values(trim(previous)) || trim(line).starts_with('-')) {
      previous = line;
    }
  }
  return scrub_log(hidden);
}

std::string Scrubber::scrub_log(std::string_view text, std::string_view prefix) const {
  static const Regex k_colour(R"(\x1b\[[0-9;?]*[A-Za-z])");
  std::string out;
  redaction::LineFollower follower;
  for (const std::string_view raw : lines_of(text)) {
    const std::string line = contains(raw, "\x1b") ? k_colour.replace_all(raw, "") : std::string(raw);
    out.append(prefix).append(redact(redaction::with_hidden(line, follower.follow(line)))) += '\n';
  }
  return out;
}

std::string Scrubber::scrub_line(std::string_view line) const {
  return redact(printable(line));
}

}  // namespace rca::collect
