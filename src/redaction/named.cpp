#include "redaction/cursor.hpp"
#include "redaction/finders.hpp"
#include "redaction/syntax.hpp"
#include "support/regex.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace rca::redaction {
namespace {

class NameScanner : NameCursor {
 public:
  explicit NameScanner(std::string_view line)
      : NameCursor(line), m_first_quote(line.find_first_of("\"'")), m_makes_a_secret(contains(line, "create secret")) {}

  std::vector<Span> scan() {
    for (std::size_t at = 0; at < m_line.size();) {
      if (m_line[at] == '\\' && is_one_of(byte(at + 1), "nrt")) {
        at += 2;
      } else if (!is_name_byte(m_line[at])) {
        ++at;
      } else {
        m_start = at;
        m_name = Span{at, skip(m_line, at, is_name_byte)}.in(m_line);
        read_after_name();
        at = std::max(name_end(), m_found.empty() ? 0 : m_found.back().to);
      }
    }
    return std::move(m_found);
  }

 private:
  void read_after_name() {
    if (m_name == "data" || m_name == "stringData" || m_name == "Data" || m_name == "StringData") {
      read_secrets_data();
      return;
    }
    if (m_name == "--from-literal" && m_makes_a_secret) {
      read_literal();
      return;
    }
    m_kind = is_second_word_of_name() ? NameKind::token : kind_of_name(m_name);
    if (m_kind == NameKind::ordinary || m_name.ends_with('.')) {
      return;
    }
    if (names_several(m_name)) {
      std::ranges::for_each(read_members(), [&](Span value) { hide(value); });
    }
    m_at = skip_quote(m_line, name_end());
    if (read_value_before_name() || read_between_encoded_quotes()) {
      return;
    }
    if (const Tie tie = read_tie(); tie != Tie::none && m_at < m_line.size()) {
      read_values(tie);
    }
  }

  /// "API key", as people write it.
  bool is_second_word_of_name() const {
    static const Regex k_first_word(R"((?i)\b(?:api|access|secret|private|license) $)");
    return (m_name == "key" || m_name == "Key" || m_name == "KEY") && k_first_word.found_in(behind());
  }

  /// Whatever its key, a literal of `kubectl create secret` is a Secret's data.
  void read_literal() {
    static const Regex k_key(R"(^[= ]\\*["']?[\w.-]+=)");
    if (const std::size_t size = match_size(k_key, name_end()); size > 0) {
      const std::size_t quote = name_end() + 1;
      const Span whole = skip_quote(m_line, quote) == quote ? Span() : quoted_value(m_line, quote);
      m_kind = NameKind::password;
      hide(whole.empty() ? any_value(m_line, name_end() + size) : Span{name_end() + size, whole.to});
    }
  }

  bool read_value_before_name() {
    static const Regex k_pair(
        R"re(\{\s*\\*["']value\\*["']: ?\\*["']([^"']*[^"'\\])\\*["'], ?\\*["']name\\*["']: ?\\*["']$)re");
    if (!k_pair.found_in(behind())) {
      return false;
    }
    const std::string_view value = (*k_pair.search(behind()))[1];
    const std::size_t from = value.data() - m_line.data();
    hide({from, from + value.size()});
    return true;
  }

  /// JSON inside a URL or a page.
  bool read_between_encoded_quotes() {
    for (const std::string_view quote : {"%22", "&quot;", "&#34;", "\\u0022"}) {
      const std::size_t opening = ahead(m_at).starts_with(quote) ? ahead(m_at).find(quote, 1) : k_nowhere;
      if (opening <= quote.size() + std::string_view("%3A%20").size() && opening > quote.size()) {
        const std::size_t from = m_at + opening + quote.size();
        hide({from, std::min(m_line.find(quote, from), m_line.size())});
        return true;
      }
    }
    return false;
  }

  /// Whether words of a sentence, or a path, lead up to the name.
  bool is_in_sentence() const {
    const char last = byte(m_start - 2);
    const bool ends_a_word = is_letter(last) && !is_digit(byte(m_start - 3));
    return before_name() == '/' || (before_name() == ' ' && (ends_a_word || last == ':'));
  }

  void read_values(Tie tie) {
    const std::size_t quote = skip_wrappers(m_line, m_at);
    if (tie == Tie::element) {
      hide({m_at, std::min(m_line.find(byte(m_at - 1) == '[' ? "]]>" : "</", m_at), m_line.size())});
    } else if (skip_quote(m_line, quote) != quote) {
      read_quoted_values(quote, tie);
    } else {
      read_bare_value(tie);
    }
    if (tie == Tie::flag && takes_several_values(m_name) && !m_found.empty() && m_found.back().from >= m_at) {
      read_further_arguments();
    }
  }

  void read_quoted_values(std::size_t quote, Tie tie) {
    // In "Enter password: " the quote ends a string.
    const std::size_t first = skip_quote(m_line, quote);
    if (quote == m_at && m_first_quote < m_start && skip_quote(m_line, name_end()) == name_end() &&
        (is_blank(byte(first)) || (is_one_of(byte(first), ",)]}") && is_one_of(byte(first + 1), " \"'")))) {
      return;
    }
    const bool is_list = Span{m_at, quote}.in(m_line).find_first_of("[{(") != k_nowhere;
    while (skip_quote(m_line, quote) != quote) {
      const Span value = quoted_value(m_line, quote);
      // `secret "name" not found` names an object.
      const bool is_name = m_kind == NameKind::secret_name && is_blank(byte(name_end()));
      if (tie == Tie::adjacency && (is_name || !is_opaque(value))) {
        return;
      }
      hide(value);
      const std::size_t after = skip_quote(m_line, value.to);
      if (ahead(after).starts_with(" -> ")) {  // a plan's old and new value
        quote = skip_blanks(after + 3);
        continue;
      }
      if (!is_list || !is_one_of(byte(after), ", ")) {
        return;
      }
      quote = skip_wrappers(m_line, skip_blanks(after + 1));
    }
  }

  void read_bare_value(Tie tie) {
    static const Regex k_structure(
        R"re(^(?:[{\[(](?:$|[\s{}\])"'\\])|\{\w+[:=]|map\[|&?[A-Za-z][\w.]*[{(](?:$|[)}]|\s|\w+[:=][^=\s])|\(\*|0xc0))re");
    static const Regex k_scheme(R"((?i)^\[?(?:basic|bearer|token|negotiate|ntlm|api-?key|key|bot|sharedkey) +)");
    static const Regex k_scheme_with_fields(R"(^(?:Digest|OAuth|Signature|AWS4-[\w-]+) +)");
    if (ahead(m_at).starts_with("[]byte{") || ahead(m_at).starts_with("[]uint8{")) {
      hide({m_at, std::min(m_line.find('}', m_at), m_line.size() - 1) + 1});
      return;
    }
    if (is_blank(byte(m_at)) || ahead(m_at).starts_with("ValueFrom:") || k_structure.found_in(ahead(m_at))) {
      return;
    }
    if (const std::size_t size = match_size(k_scheme_with_fields, m_at); size > 0 && is_authorization()) {
      hide({m_at + size, m_line.size()});
      return;
    }
    const std::size_t scheme = is_authorization() ? match_size(k_scheme, m_at) : 0;
    m_at += scheme;
    const Span word = bare_value(m_line, m_at, ending(false));
    // An unknown scheme, a YAML anchor, or the first of two words.
    if (tie == Tie::colon && byte(word.to) == ' ' && (is_authorization() || !is_in_sentence())) {
      const std::string_view rest = ahead(word.to + 1);
      const Span second = bare_value(rest, 0, ending(false));
      if (!is_blank(byte_at(rest, second.to)) && is_opaque({word.to + 1, word.to + 1 + second.to}) &&
          !is_harmless(word.in(m_line), m_kind)) {
        hide({m_at, bare_value(m_line, word.to + 1, ending(false)).to});
        return;
      }
    }
    const bool is_value = word.to - word.from > k_longest_judged ||
                          (!is_harmless(word.in(m_line), m_kind) && is_meant(word, tie, scheme > 0));
    if (is_value) {
      hide(may_have_spaces(tie) ? bare_value(m_line, m_at, ending(true)) : word);
    }
  }

  bool is_authorization() const { return m_kind == NameKind::authorization; }

  Ending ending(bool takes_spaces) const {
    return {.takes_spaces = takes_spaces,
            .at_ampersand = is_one_of(before_name(), "?&") || m_name.starts_with("u0026"),
            .is_cookie = m_kind == NameKind::cookie,
            .is_in_string = m_first_quote < m_start};
  }

  /// A mapping's value, a line of `env`, a connection string, or a shell word in quotes.
  bool may_have_spaces(Tie tie) const {
    if (tie == Tie::colon) {
      return !is_in_sentence() && (m_kind == NameKind::password || is_variable_name(m_name));
    }
    const bool starts_line = m_start == 0 || (before_name() == ' ' && byte(m_start - 2) == 'Z');
    return tie == Tie::assignment &&
           ((m_kind == NameKind::password && (starts_line || is_one_of(before_name(), ";\"'"))) ||
            (before_name() == '\'' && is_variable_name(m_name)));
  }

  /// Whether a word without quotes is the name's value, and not the rest of a message or of a usage line.
  bool is_meant(Span span, Tie tie, bool follows_scheme) const {
    const std::string_view word = span.in(m_line);
    if (m_kind != NameKind::password && is_own_name(word)) {
      return false;
    }
    if (tie == Tie::adjacency) {
      return is_opaque(span);
    }
    if (tie == Tie::assignment || (looks_random(word) && !word.ends_with(':') && !contains(word, "://"))) {
      return true;
    }
    if (reads_as_message(ahead(span.from)) || word.ends_with(':') || (tie == Tie::flag && starts_no_argument(word))) {
      return false;
    }
    if (tie == Tie::flag || follows_scheme || (m_kind == NameKind::cookie && contains(word, "="))) {
      return true;
    }
    const bool is_last = !is_blank(byte(span.to)) || trim(ahead(span.to)).empty();
    const bool is_surely_secret = m_kind == NameKind::password || is_variable_name(m_name);
    if (!is_in_sentence()) {
      return is_last || is_surely_secret;
    }
    const bool is_plain = std::ranges::all_of(word, [](char it) { return is_letter(it) || is_one_of(it, "-/."); });
    return is_surely_secret ? is_last || !is_plain : is_last && contains(to_lower(m_name), "key");
  }

  /// `token=token` or `token=hf_token` in a traceback, and `--api-key API_KEY` in a usage line.
  bool is_own_name(std::string_view word) const {
    const auto letters = [](std::string_view text) {
      std::string kept = to_lower(text);
      std::erase_if(kept, [](char it) { return !is_alphanumeric(it); });
      return kept;
    };
    const bool is_variable = m_kind == NameKind::token && after(word, "_") == m_name &&
                             std::ranges::all_of(before(word, "_"), is_lower) && !is_variable_name(m_name) &&
                             !looks_random(word);
    return is_variable || letters(word) == letters(m_name) ||
           (word.starts_with(m_name) && byte_at(word, m_name.size()) == '.');
  }

  /// Random, and no object's name, path, address or further setting.
  bool is_opaque(Span span) const {
    static const Regex k_something_else(R"([a-z0-9.]*[g-z][a-z0-9.]*[/-][a-z0-9./-]+\W*|.*://.*|[\w.-]+[=:][^=].*)");
    const std::string_view word = span.in(m_line);
    return word.size() > k_longest_judged || (looks_random(word) && !k_something_else.matches_all_of(word));
  }

  static bool starts_no_argument(std::string_view word) {
    return word.empty() || is_one_of(word[0], "-|&<>;#\\(") || word.starts_with("2>") || word.starts_with("[-");
  }

  void read_further_arguments() {
    for (std::size_t end = m_found.back().to;;) {
      const std::size_t after = skip_quote(m_line, end);
      const bool is_in_list = after != end && byte(after) == ',';
      const std::size_t next = skip_blanks(is_in_list ? after + 1 : after);
      if (next == after || (is_in_list && skip_quote(m_line, next) == next) || reads_as_message(ahead(next))) {
        return;
      }
      const Span value = any_value(m_line, next);
      if (starts_no_argument(value.in(m_line)) || value.in(m_line).ends_with(':')) {
        return;
      }
      hide(value);
      end = value.to;
    }
  }

  /// The values of a map on one line, as JSON, Python or Go print it.
  std::vector<Span> read_members() {
    static const Regex k_opening(R"(^\\*["']?[:=] ?(?:\{|map\[))");
    static const Regex k_key(R"(^,? ?\\*["']?[\w.-]+\\*["']?: ?)");
    std::size_t at = name_end() + match_size(k_opening, name_end());
    if (at == name_end() || m_start < m_members_end) {
      return {};
    }
    std::vector<Span> values;
    while (const std::size_t size = match_size(k_key, at)) {
      if (is_one_of(byte(at + size), "{") || ahead(at + size).starts_with("map[")) {
        break;
      }
      values.push_back(any_value(m_line, at + size));
      at = skip_quote(m_line, values.back().to);
    }
    m_members_end = at;
    return values;
  }

  void read_secrets_data() {
    const std::vector<Span> values = read_members();
    const auto is_encoded = [&](Span value) {
      return value.empty() || looks_encoded(value.in(m_line)) || value.in(m_line) == "[redacted]";
    };
    if (m_name.ends_with("tringData") || std::ranges::all_of(values, is_encoded)) {
      std::ranges::copy_if(values, std::back_inserter(m_found), [](Span value) { return !value.empty(); });
    }
  }

  /// Base images such as Python's set GPG_KEY to the public key that signed their sources.
  bool is_fingerprint(std::string_view value) const {
    static const Regex k_fingerprint("(?:0x)?(?:[0-9A-F]{16}|[0-9A-F]{40})");
    return m_name.ends_with("GPG_KEY") && k_fingerprint.matches_all_of(value);
  }

  void hide(Span value) {
    if (value.empty() || is_fingerprint(value.in(m_line))) {
      return;
    }
    if (value.to - value.from > k_longest_judged || !is_harmless(value.in(m_line), m_kind)) {
      m_found.push_back(value);
    }
  }

  std::size_t m_first_quote;
  bool m_makes_a_secret;
  std::size_t m_members_end = 0;
  std::vector<Span> m_found;
};

}  // namespace

std::vector<Span> find_named_values(std::string_view line) {
  return may_hold_a_name(line) ? NameScanner(line).scan() : std::vector<Span>();
}

bool takes_several_values(std::string_view flag) {
  return flag.ends_with("api-key") || flag.ends_with("api_key") || flag.ends_with("keys") || flag.ends_with("tokens");
}

}  // namespace rca::redaction
