#include "redaction/finders.hpp"
#include "redaction/syntax.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::redaction {
namespace {

// Patterns that can run far and then fail stay apart: as alternatives of one, each match would repeat that run.
Strings shape_patterns() {
  const std::string argument = R"re((?:'([^'$*][^']*)'|"([^"$*][^"]*)"|([^\s"'$*<\\-][^\s"']*)))re";
  const std::string arguments = R"(\s(?:[^|;&]*?\s)?)";
  const std::string prefixed_tokens =
      R"((?:hf_|api_org_|gh[pousr]_|npm_|AKCp|do[opr]_v1_|pplx-|AGE-SECRET-KEY-)[A-Za-z0-9]{30,}|)"
      R"((?:github_pat_|gl(?:pat|rt|dt|ptt|cbt)-|glsa_|nvapi-|dckr_[op]at_|ya29\.|sha256~|hv[sb]\.|GOCSPX-|pypi-AgE))"
      R"([\w.-]{20,}|\b(?:[sr]k_(?:live|test)_\w{16,}|(?:xox[a-z]|xapp)-\d[\w-]{9,}|AIza[\w-]{35}|)"
      R"(A[KS]IA[0-9A-Z]{16}\b|sk-(?:proj|ant|svcacct|admin|or)-[\w-]{20,})|LS0tLS1CRUdJTi[\w+/]{20,}=*|)"
      R"(hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]+)|webhook\.office\.com/webhookb2/([\w@/-]+)|)"
      R"(discord\.com/api/webhooks/([\w/-]+))";
  const std::string curl_user =
      R"re((?:(?:\bcurl\s(?:[^|;&]*?\s)??|^(?:\S*[\d)\]])?\s+)(?:-[a-zA-Z]{0,4}u|--user)|--proxy-user)[ =]?)re"
      R"re((?:'[^\s:'%]*:([^'$*][^']*)'|"[^\s:"%]*:([^"$*][^"]*)"|[^\s:"'%]*:([^\s"'$*/][^\s"']{4,})|([\w-]{12,}):(?:\s|$)))re";
  return {
      prefixed_tokens,
      // A pod's name may start with "sk-", but has no capital and no long word.
      R"(\bsk-(?:[a-z0-9_-]{0,20}[A-Z][\w-]{15,}|[A-Za-z0-9]{20,}[\w-]*))",
      R"(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
      R"(\b[\w~.]{3}\dQ~[\w~.-]{31,34})",
      R"(\b[Bb]earer ([\w.~+/=-]{16,}))",
      R"((?:[?&]|&amp;|\\u0026)(?i:sig|signature|x-(?:amz|goog)-signature|key)=([^&\s"'\\]{8,}))",
      R"(https?://([\w-]{12,})(?::|:x-oauth-basic)?@)",
      R"([\w.-]+:([^\s/]\S*|/[^\s/]\S*)@(?:tcp[46]?|unix)\()",
      R"(jdbc:oracle:\w+:\w+/([^\s@]+)@)",
      R"(PRIVATE KEY(?: BLOCK)?(?:-| )----((?:\\+[rn]|\s)*(?:[\w+/]{16}|Proc-Type|Version:|Comment:).*?)(?:----[- ]END|$))",
      // Parsers refuse a password with spaces, and quote the address. What starts like a port is none.
      R"(://[\w.%-]*:((?:[^\s\d/@"']|\d+[A-Za-z])[^\s/@"']*(?: [^\s/@"']+){1,5})@[\w.-]+(?:[:/?"']|$))",
      R"(:\\/\\/[^\s:"\\]*:([^\s"@]+)@)",
      curl_user,
      fmt::format(R"(\bcurl{}-b {})", arguments, R"re(["']?([\w.-]+=[^\s"']+(?: [\w.-]+=[^\s"']+)*))re"),
      R"((?i:identified (?:with \w+ )?by) '([^']+)')",
      R"(\b(?:wandb|vault) login ([\w.-]{12,}))",
      fmt::format(R"(\blogin{}-p[ =]?{})", arguments, argument),
      fmt::format(R"(\bredis-cli{}-a {})", arguments, argument),
      fmt::format(R"(\bhtpasswd{}-[A-Za-z]*b\w*\s[^|;&>]*?\s{}\s*(?:$|\d?>|[|;&)]))", arguments, argument),
      fmt::format(R"(\bsshpass -p ?{})", argument),
      fmt::format(R"(\b(?:mysql|mysqldump|mysqladmin|mariadb){}-p{})", arguments, argument),
      fmt::format(R"(\becho (?:-n )?{} ?\| ?\w+ (?:registry )?login\b)", argument),
      R"(::add-mask::([^\s$*"'][^"']*))",
  };
}

bool is_port(std::string_view text) {
  const std::size_t end = skip(text, 0, is_digit);
  return end > 0 && end <= 5 && is_one_of(byte_at(text, end), "/?,");
}

/// `address` starts after "://". A password may hold "/" and "@", and a user's name "@".
Span password_in(std::string_view address, bool is_web) {
  static const Regex k_host_and_path(R"(^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|[\w-]+:\d+)[/?,])");
  constexpr std::size_t k_longest_host = 260;
  const std::size_t colon = address.find_first_of(":/");
  if (byte_at(address, colon) != ':' || address.starts_with('[')) {
    return {};
  }
  const bool may_have_at_in_path =
      is_web || contains(address.substr(0, colon), ".") || address.find_first_of("?,") < address.find('@');
  if (may_have_at_in_path && is_port(address.substr(colon + 1))) {
    return {};
  }
  Span password{colon + 1, colon + 1};
  for (std::size_t at = address.find('@', colon); at != k_nowhere; at = address.find('@', at + 1)) {
    const std::string_view host = address.substr(at + 1, k_longest_host);
    if (host.starts_with("sha256:") || host.starts_with("sha512:")) {
      break;
    }
    password.to = at;
    if (k_host_and_path.found_in(host)) {
      break;
    }
  }
  return password;
}

}  // namespace

std::span<const Regex> shapes_for(std::string_view line) {
  // Two searches in place of one for each pattern. The long one has only literals, so it is seldom even compiled.
  static const Regex k_hint(
      R"(hf_|api_org_|ghp_|gho_|ghu_|ghs_|ghr_|npm_|AKCp|_v1_|pplx-|AGE-|_oat_|_pat_|glpat-|glrt-|gldt-|glptt-|glcbt-|)"
      R"(glsa_|nvapi-|ya29|sha256~|hvs\.|hvb\.|GOCSPX|pypi-A|k_live|k_test|xox|xapp|AIza|AKIA|ASIA|\bsk-|LS0t|hooks|)"
      R"(webhook|eyJ|Q~|earer |(?i:sig=|signature=|key=|identified)|htpasswd|@tcp|@unix|jdbc:o|PRIVATE|curl|-user|)"
      R"(:\\/|login|redis-cli|sshpass|mysql|mariadb|add-mask)");
  static const Regex k_hint_of_user(R"(://.*@|\s-[a-zA-Z]{0,4}u[ =]?\S*:)");
  if (!k_hint.found_in(line) && !k_hint_of_user.found_in(line)) {
    return {};
  }
  static const Strings k_patterns = shape_patterns();
  static const std::vector<Regex> k_shapes(k_patterns.begin(), k_patterns.end());
  return k_shapes;
}

std::vector<Span> find_url_passwords(std::string_view line) {
  std::vector<Span> passwords;
  for (std::size_t scheme = line.find("://"); scheme != k_nowhere;) {
    const std::size_t start = scheme + 3;
    const bool is_web = line.substr(0, scheme).ends_with("http") || line.substr(0, scheme).ends_with("https");
    scheme = line.find("://", start);
    std::string_view address = Span{start, std::min(scheme, line.size())}.in(line);
    for (const std::string_view end : {" ", "\t", "\",", "\":", "',"}) {
      address = before(address, end);
    }
    const Span password = password_in(address, is_web);
    const std::string_view text = password.in(address);
    if (!text.empty() && !text.starts_with("${") && !text.starts_with("$(") &&
        text.find_first_not_of('*') != k_nowhere) {
      passwords.push_back({start + password.from, start + password.to});
    }
  }
  return passwords;
}

std::vector<Span> find_unnamed_values(std::string_view line) {
  // An entry that opens with its value has its name still to come. A bare `key` mostly holds a label or a cache's key.
  static const Regex k_unnamed(
      R"re((?:^|\s)- value: +(\S)|)re"
      R"re((?:^|[\s{(,"'])key\\*["']?(?:: ?| ?= ?)\\*["']?([A-Za-z0-9+/]{20,}=*)(?:$|[\s\\"',})]))re");
  constexpr std::size_t k_longest_value = 4096;  // keeps the work on a line linear
  const bool has_one = (contains(line, "value: ") || contains(line, "key")) && k_unnamed.found_in(line);
  std::vector<Span> values;
  for (const Groups& found : has_one ? k_unnamed.search_all(line) : std::vector<Groups>()) {
    const bool is_entry = !found[1].empty();
    const std::size_t start = found[is_entry ? 1 : 2].data() - line.data();
    const Span value =
        is_entry ? any_value(line.substr(0, start + k_longest_value), start) : Span{start, start + found[2].size()};
    if (!is_harmless(value.in(line), is_entry ? NameKind::secret_name : NameKind::doubtful)) {
      values.push_back(value);
    }
  }
  return values;
}

Span find_line_of_key(std::string_view line) {
  const std::size_t end = skip_back(line, line.size(), [](char byte) { return is_blank(byte) || byte == '\r'; });
  const Span span{skip_back(line, end, is_base64_byte), end};
  const std::string_view word = span.in(line);
  if (word.size() < 60 || !std::ranges::any_of(word, is_upper) || !looks_random(word)) {
    return {};
  }
  // PEM, OpenSSH and MIME wrap at these widths.
  const bool is_wrapped = word.size() == 64 || word.size() == 70 || word.size() == 76;
  const bool is_alone = skip_back(line, span.from, [](char byte) { return is_blank(byte) || byte == '-'; }) == 0;
  const bool is_path = std::ranges::count(word, '/') > 3 && std::ranges::count_if(word, is_upper) < 10;
  if (is_path || word.find('=') < word.size() - 2) {
    return {};
  }
  return is_alone || (is_wrapped && is_blank(line[span.from - 1]) && std::ranges::any_of(word, is_lower)) ? span
                                                                                                          : Span();
}

}  // namespace rca::redaction
