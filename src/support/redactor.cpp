#include "support/redactor.hpp"

#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca {
namespace {

constexpr std::string_view k_secret_name =
    R"((?i:passw(?:or)?d|passphrase|[_-]pass|[_-]pwd|secret|token|credentials?|)"
    R"((?:api|access|secret|private|account|license|signing|encryption)[_-]?key|[_-]sa[_-]key|client-key-data|)"
    R"(webhook[_-]?url|dockerconfigjson|creds))";

/// `hide` returns the part of a match to replace, or nothing.
template <typename Hide>
std::string hide_matches(const Regex& pattern, std::string_view text, Hide hide) {
  std::string out;
  std::size_t copied = 0;
  for (std::size_t from = 0; from < text.size();) {
    const auto groups = pattern.search(text, from);
    if (!groups) {
      break;
    }
    const std::string_view secret = hide(*groups);
    const std::string_view whole = groups->front();
    from = whole.data() - text.data() + std::max<std::size_t>(whole.size(), 1);
    if (!secret.empty() && !secret.starts_with(k_redacted.substr(0, k_redacted.size() - 1))) {
      const std::size_t start = secret.data() - text.data();
      out.append(text.substr(copied, start - copied)).append(k_redacted);
      copied = start + secret.size();
    }
  }
  return out.append(text.substr(copied));
}

std::string_view first_group_or_all(const Groups& groups) {
  const auto found = std::find_if(groups.begin() + 1, groups.end(), [](auto group) { return !group.empty(); });
  return found == groups.end() ? groups[0] : *found;
}

const Regex& known_shapes() {
  static const Regex k_shapes(
      R"((?:hf_|gh[pousr]_|npm_)[A-Za-z0-9]{30,}|(?:github_pat_|glpat-|nvapi-|dckr_pat_|ya29\.|sha256~)[\w.-]{20,}|)"
      R"(\b(?:sk-[\w-]{20,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{35}|A[KS]IA[0-9A-Z]{16}\b)|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|)"
      R"(hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]+)|)"
      R"(://[^/\s:@"']*:([^/\s"']+)@|https?://([\w-]{20,})@|\b(?:Set-)?Cookie: ((?:[\w.-]+=[^\s"']*; )*[\w.-]+=[^\s"']+)|)"
      R"((?i:authorization)\\?["']?[:=] ?\\?["']?(?i:bearer|basic|token) ([^\s"'\\]+)|)"
      R"(\b[Bb]earer ([\w.~+/=-]{16,})|)"
      R"([?&](?i:sig|signature|x-amz-signature|x-amz-credential|x-goog-signature|key)=([^&\s"']{8,})|)"
      R"("auth\\?": ?\\?"([^"\\]{8,})|(?:\s-u|--user)[ =][^\s:]+:([^\s"']{6,})|)"
      R"(-----BEGIN [A-Z ]*PRIVATE KEY-----(.+))");
  return k_shapes;
}

/// Groups: name, separator, then the value in double quotes, in single quotes or bare.
const Regex& named_values() {
  static const Regex k_named(
      fmt::format(R"(([\w.-]*{})(\\?["']?\s*[:=]\s*\[?|\\?["'], ?|\s+)(?:\\?"([^"\\]+)|'([^']+)|([^\s"',;&)\]}}\\]+)))",
                  k_secret_name));
  return k_named;
}

/// A container's variable, as JSON, Python or Go print it. The groups are its value, in quotes or bare.
const Regex& container_variables() {
  static const Regex k_variable(
      fmt::format(R"(\b[Nn]ame\\*["']?: ?\\*["']?[\w.-]*{}\\*["']?[, ]+\\*["']?[Vv]alue\\*["']?:)"
                  R"((?: ?\\*["']([^"'\\]+)|([^\s"'\\,\]}}]+)| ([^\s"'\\,:\]}}]+)(?:$|[\s,}}])))",
                  k_secret_name));
  return k_variable;
}

bool looks_random(std::string_view value) {
  static const Regex k_opaque(R"([\w+/=.~-]{12,})");
  static const Regex k_object_name(R"([a-z0-9]+(?:[.-][a-z0-9]+)+\.?)");
  return k_opaque.matches_all_of(value) && !k_object_name.matches_all_of(value) &&
         value.find_first_of("0123456789") != std::string_view::npos;
}

// Prose such as `secret "x" not found` or `anonymous token: unexpected status` must survive, so a value is hidden
// only where the syntax says that it is one, or where it looks like one.
std::string_view value_of_secret_name(const Groups& groups) {
  static const Regex k_placeholder(R"((?i)none|null|nil|redacted|true|false|\d{1,5}|\*+|[$<{].*|--.*)");
  const std::string_view name = groups[1];
  const std::string_view separator = trim(groups[2]);
  const std::string_view value = !groups[3].empty() ? groups[3] : !groups[4].empty() ? groups[4] : groups[5];
  if (k_placeholder.matches_all_of(value)) {
    return {};
  }
  if (!contains(separator, ":") && !contains(separator, "=")) {
    return name.starts_with("--") ? value : std::string_view();
  }
  const bool is_variable = std::ranges::none_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  const bool is_prose =
      separator.ends_with(':') && !is_variable && groups[5] == value && !contains(to_lower(name), "pass");
  return !is_prose || looks_random(value) ? value : std::string_view();
}

// The body of a PEM key has no marker on its lines.
std::string_view line_of_base64(const Groups& groups) {
  const bool is_hex = groups[1].find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return is_hex || groups[1].starts_with('/') ? std::string_view() : groups[1];
}

}  // namespace

void Redactor::add_pattern(Regex pattern) {
  m_patterns.push_back(std::move(pattern));
}

void Redactor::add_secret(std::string secret) {
  constexpr std::size_t k_shortest = 6;  // a shorter one would blank out ordinary words
  if (secret.size() >= k_shortest) {
    add_once(m_secrets, std::move(secret));
  }
}

std::string Redactor::redact(std::string_view text) const {
  static const Regex k_base64_line(R"(^\s*([A-Za-z0-9+/]{60,}={0,2})\s*$)");
  // Apart from the known shapes, since its match spans other arguments, which may be secrets too.
  static const Regex k_login(
      R"(\b(?:login\s(?:[^|;&]*?\s)?-p|redis-cli\s(?:[^|;&]*?\s)?-a)[ =]["']?([^\s"'$*<][^\s"']*))");
  std::string out(text);
  for (const std::string& secret : m_secrets) {
    out = replace_all(out, secret, k_redacted);
  }
  for (const Regex& pattern : m_patterns) {
    out = hide_matches(pattern, out, first_group_or_all);
  }
  // found_in is far cheaper than a search with groups, and nearly always says no.
  for (const Regex* pattern : {&known_shapes(), &container_variables(), &k_login}) {
    if (pattern->found_in(out)) {
      out = hide_matches(*pattern, out, first_group_or_all);
    }
  }
  if (named_values().found_in(out)) {
    out = hide_matches(named_values(), out, value_of_secret_name);
  }
  return k_base64_line.found_in(out) ? hide_matches(k_base64_line, out, line_of_base64) : out;
}

std::string Redactor::clean(std::string_view text) const {
  return redact(printable(text));
}

bool names_a_secret(std::string_view name) {
  static const Regex k_name(fmt::format("{}$", k_secret_name));
  return k_name.found_in(name);
}

}  // namespace rca
