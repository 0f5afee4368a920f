#include "redaction/cursor.hpp"

#include "redaction/syntax.hpp"
#include "support/text.hpp"

namespace rca::redaction {

Tie NameCursor::read_tie() {
  static const Regex k_value_field(R"(^(?:</\w+>\s*<value>|(?:: ?\{)?(?:[\s,]|\\+n)*(?:--set\S* \S+\.|Parameter)?)"
                                   R"(\\*["']?[Vv]alue\\*["']?\s*(?:=>|[:=]) ?))");
  static const Regex k_rest_of_tag(R"(^(?:(?: [\w:]+="[^"<>]*")*>(?:<!\[CDATA\[)?))");
  static const Regex k_assignment(
      R"(^(?:\]?(?: ?:=|\s*=>|\s+=)\s*|=|%3[Dd]|\] ?= ?|: str = |:\s+(?:!!?\w+ )?[|>][+-]?\s+))");
  static const Regex k_between_arguments(R"(^(?:,\s*|(?:\s|\\+n)+(?:(?:[-\\|]|\xE2\x94\x82|is:?|provided:)\s+)?))");
  const bool is_quoted = m_at != name_end();
  for (const Regex* pattern : {&k_value_field, &k_assignment}) {
    if (const std::size_t size = match_size(*pattern, m_at); size > 0) {
      m_at += size;
      return ahead(m_at).starts_with("= ") ? Tie::none : Tie::assignment;
    }
  }
  if (const std::size_t size = is_one_of(before_name(), "<:\"") ? match_size(k_rest_of_tag, m_at) : 0; size > 0) {
    m_at += size;
    return byte(m_at) != '<' && contains(m_line.substr(m_at, 16 * k_longest_judged), "</") ? Tie::element : Tie::none;
  }
  if (byte(m_at) == ':' || (is_quoted && ahead(m_at).starts_with(" : "))) {
    return read_colon(is_quoted);
  }
  if (byte(m_at) == '(' && is_quote(byte(m_at + 1))) {
    return Tie::adjacency;
  }
  const bool is_comma = byte(m_at) == ',';
  const std::size_t gap = match_size(k_between_arguments, m_at);
  m_at += gap;
  const std::size_t quote = skip_wrappers(m_line, m_at);
  if (gap == 0 || (is_comma && (!is_quoted || !is_quote(before_name()) || skip_quote(m_line, quote) == quote))) {
    return Tie::none;
  }
  if (is_flag()) {
    return Tie::flag;
  }
  return (is_comma ? is_first_of_two() : is_setting_with_blank()) ? Tie::assignment : Tie::adjacency;
}

Tie NameCursor::read_colon(bool is_quoted) {
  static const Regex k_yaml_tag(R"(^!(?:!\w+|unsafe|vault) +)");
  const std::size_t after_colon = m_line.find(':', m_at) + 1;
  const bool is_spaced = after_colon > m_at + 1;
  m_at = skip_blanks(after_colon);
  m_at += match_size(k_yaml_tag, m_at);
  if (is_spaced && !is_quote(byte(m_at))) {
    return Tie::adjacency;  // for volume "token" : secret "x" not found
  }
  if (m_at > after_colon || is_quoted || skip_quote(m_line, skip_wrappers(m_line, m_at)) != m_at) {
    return Tie::colon;
  }
  // An image's tag, a host's port, a part of an ARN or of a C++ name.
  if (is_one_of(before_name(), "/:@") || byte(m_at) == ':' || ahead(m_at).starts_with("//")) {
    return Tie::none;
  }
  const bool is_field = is_upper(m_name[0]) || is_one_of(before_name(), "[{,") || m_kind == NameKind::password;
  return is_field || !contains(m_name, "-") || m_name.starts_with("x-") ? Tie::assignment : Tie::adjacency;
}

/// ('name', 'value') and Envoy's headers, as opposed to a list of names.
bool NameCursor::is_first_of_two() const {
  const Span second = any_value(ahead(m_at), 0);
  const std::size_t opening = skip_back(m_line, m_start, [](char it) { return is_one_of(it, "\\\"' b"); });
  return byte(opening - 1) != ',' && byte(skip_quote(m_line, m_at + second.to)) != ',' &&
         kind_of_name(second.in(ahead(m_at))) == NameKind::ordinary &&
         (byte(opening - 1) != '[' || m_kind != NameKind::token || !is_variable_name(m_name));
}

/// .netrc, redis.conf, `aws configure set`, and a variable as Go's %v prints it.
bool NameCursor::is_setting_with_blank() const {
  static const Regex k_lead(R"((?:\b(?:login|machine) \S+|\b(?:configure|config|CONFIG) (?:set|SET)|^ENV)\s+$)");
  const std::string_view lead = behind();
  const bool is_alone = trim(lead).empty() && !contains(trim(ahead(m_at)), " ") && m_kind == NameKind::password;
  return (before_name() == '{' && is_variable_name(m_name)) ||
         ((is_alone || k_lead.found_in(lead)) && !reads_as_message(ahead(m_at)));
}

}  // namespace rca::redaction
