#include "redaction/redactor.hpp"

#include "redaction/finders.hpp"
#include "redaction/lines.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rca {
namespace {

using redaction::Span;

void hide_spans(std::string& text, const std::vector<Span>& spans) {
  if (spans.empty()) {
    return;
  }
  std::string out;
  std::size_t copied = 0;
  for (const Span span : spans) {
    if (span.from >= copied) {
      out.append(text, copied, span.from - copied).append(k_redacted);
      copied = span.to;
    }
  }
  text = std::move(out.append(text, copied));
}

/// The first group that took part in each match, or all of the match.
void hide_matches(std::string& text, const Regex& pattern) {
  // found_in is far cheaper than a search with groups, and nearly always says no.
  if (!pattern.found_in(text)) {
    return;
  }
  std::vector<Span> spans;
  for (const Groups& groups : pattern.search_all(text)) {
    const auto group = std::find_if(groups.begin() + 1, groups.end(), [](auto it) { return !it.empty(); });
    const std::string_view secret = group == groups.end() ? groups[0] : *group;
    if (!secret.empty() && !secret.starts_with(k_redacted.substr(0, k_redacted.size() - 1))) {
      const std::size_t start = secret.data() - text.data();
      spans.push_back({start, start + secret.size()});
    }
  }
  hide_spans(text, spans);
}

std::string without_built_in_forms(std::string text) {
  hide_spans(text, redaction::find_url_passwords(text));
  for (const Regex& shape : redaction::shapes_for(text)) {
    hide_matches(text, shape);
  }
  if (contains(text, "\\n")) {
    hide_spans(text, redaction::find_in_escaped_lines(text));
  }
  hide_spans(text, redaction::find_named_values(text));
  hide_spans(text, redaction::find_unnamed_values(text));
  return redaction::with_hidden(text, redaction::find_line_of_key(text));
}

}  // namespace

void Redactor::add_pattern(Regex pattern) {
  m_patterns.push_back(std::move(pattern));
}

void Redactor::add_secret(std::string secret) {
  constexpr std::size_t k_shortest = 6;  // a shorter one would blank out ordinary words
  if (secret.size() >= k_shortest && !contains(k_redacted, secret)) {
    add_once(m_secrets, std::move(secret));
  }
}

std::string Redactor::redact(std::string_view text) const {
  std::string out(text);
  for (const std::string& secret : m_secrets) {
    out = replace_all(out, secret, k_redacted);
  }
  for (const Regex& pattern : m_patterns) {
    hide_matches(out, pattern);
  }
  // Hiding one value can change how its neighbours read.
  constexpr int k_most_rounds = 4;
  for (int round = 0; round < k_most_rounds; ++round) {
    std::string next = without_built_in_forms(out);
    if (next == out) {
      break;
    }
    out = std::move(next);
  }
  return out;
}

bool Redactor::hides_value_of(std::string_view name, std::string_view value) const {
  const std::string label = std::string(name) + ": ";
  const std::string named = redact(label + std::string(value));
  return contains(named, k_redacted) && named != label + redact(value);
}

std::string Redactor::clean(std::string_view text) const {
  if (!contains(text, "\n")) {
    return redact(printable(text));
  }
  const std::vector<std::string_view> parts = split(text, '\n');
  Strings lines(parts.begin(), parts.end());
  clean_lines(lines);
  return redact(join(lines, " "));
}

void Redactor::clean_lines(Strings& lines) const {
  redaction::LineFollower follower;
  for (std::string& line : lines) {
    line = printable(line);
    line = redact(redaction::with_hidden(line, follower.follow(line)));
  }
}

bool names_a_secret(std::string_view name) {
  const redaction::NameKind kind = redaction::kind_of_name(name);
  return kind != redaction::NameKind::ordinary && kind != redaction::NameKind::doubtful;
}

}  // namespace rca
