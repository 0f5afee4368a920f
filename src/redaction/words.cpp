#include "redaction/words.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace rca::redaction {
namespace {

constexpr std::size_t k_longest_name = 100;

/// Every telling name holds one of these.
constexpr std::string_view k_stems =
    "(?i)pass|pwd|[_-]pw|\\bpw\\b|sessionid|assertion|literal|secret|token|cred|key|auth|cookie|webhook|dockerc|jwt|[_-"
    "]pat|"
    "data";

constexpr std::size_t slot_of_ending(std::string_view text) {
  const auto low_bits = [&](std::size_t back) { return static_cast<std::size_t>(text[text.size() - back] & 0x1F); };
  return low_bits(3) << 10U | low_bits(2) << 5U | low_bits(1);
}

constexpr auto k_telling_endings = [] {
  std::array<std::uint64_t, 512> bits{};
  for (const std::string_view word :
       {"password", "passwords",     "passwd",     "passphrase",  "pass",  "pwd", "secret",
        "token",    "tokens",        "credential", "credentials", "creds", "key", "keys",
        "auth",     "authorization", "cookie",     "url",         "json",  "pat", "jwt",
        "data",     "block",         "name",       "eof"}) {
    bits[slot_of_ending(word) / 64] |= std::uint64_t{1} << slot_of_ending(word) % 64;
  }
  return bits;
}();

/// "--hfToken" and "HF_TOKEN_2" both give "_hf_token".
std::string in_snake_case(std::string_view name) {
  name = name.substr(0, skip_back(name, name.size(), [](char byte) { return !is_letter(byte); }));
  std::string words;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char previous = byte_at(name, at - 1);
    if (is_alphanumeric(name[at])) {
      if (!is_alphanumeric(previous) || (is_upper(name[at]) && is_lower(previous))) {
        words += '_';
      }
      words += name[at];
    }
  }
  return to_lower(words);
}

bool is_random_run(std::string_view run) {
  static const Regex k_word_with_digit(R"([A-Za-z]+\d(?:[A-Z][a-z]{3,})+)");  // OAuth2Error
  const std::size_t digits = std::ranges::count_if(run, is_digit);
  std::size_t changes = 0;
  for (std::size_t at = 1; at < run.size(); ++at) {
    if (is_digit(run[at]) != is_digit(run[at - 1]) || (is_upper(run[at]) && is_lower(run[at - 1]))) {
      ++changes;
    }
  }
  if (digits == 0) {
    return run.size() >= 12 && (changes * 5 > run.size() || (changes == 0 && run.size() >= 20));
  }
  if (digits == 1 && run.size() < 16 && k_word_with_digit.matches_all_of(run)) {
    return false;
  }
  return (run.size() >= 6 && changes >= 2) || (run.size() >= 9 && digits >= 3) || run.size() >= 16;
}

bool decodes_to_text(std::string_view base64) {
  constexpr std::string_view k_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::size_t bits = 0;
  for (std::size_t at = 0; at < base64.size(); ++at) {
    bits = bits << 6U | k_alphabet.find(base64[at]);
    const std::size_t byte = bits >> (6 - 2 * (at % 4)) & 0xFFU;
    if (at % 4 != 0 && byte != '\n' && (byte < ' ' || byte > '~')) {
      return false;
    }
  }
  return true;
}

}  // namespace

NameKind kind_of_name(std::string_view name) {
  if (name.size() > k_longest_name) {
    name.remove_prefix(name.size() - k_longest_name);
  }
  if (!may_hold_a_name(name)) {
    return NameKind::ordinary;
  }
  static const Regex k_about_something_else(
      "_(?:name|names|namespace|file|path|dir|ref|type|mode|method|uri|endpoint|enabled|ids?|uid|hash|sha|version|"
      "volume|mount|stdin)$|_(?:[be]os|pad|unk|sep|cls|mask|stop|first|last|per|special|image|unexpected)_token$|"
      "_(?:public|cache|topology|partition|idempotency|primary)_key$|_(?:tests|checks|cases|specs|num|total|count)_"
      "pass$");
  static const Regex k_password(
      "(?:passw(?:or)?ds?|passphrase|_pwd?|(?:require|ssh|store|key)pass|masterauth|"
      "_(?:db|user|admin|root|smtp|redis|mysql|proxy|registry|auth)_pass)$");
  static const Regex k_secret_name("(?:^|_(?:hf|pull|existing|tls|token|credentials?|auth|cert))_secret$");
  static const Regex k_token(
      "(?:secret|token|credentials?|_creds|_(?:api|access|auth)_tokens|_key_data|webhook_?url|docker_?config_?json|"
      "dockercfg|_(?:basic|rediscli)_auth|(?:api|access|secret|private|account|license|signing|encryption|master|"
      "subscription|_sa|_auth|_app|_client|_shared|_certificate)_?keys?)$");
  static const Regex k_doubtful(
      "_(?:passw(?:or)?d|secret|token|credentials?|api_?key)_|_(?:auth|pass|pat|jwt|secrets|sessionid|client_"
      "assertion|(?:tls|ssh|ca|rsa|cert)_key)$");
  const std::string words = in_snake_case(name);
  if (k_about_something_else.found_in(words) || name == "PWD") {
    return NameKind::ordinary;
  }
  if (k_password.found_in(words) || name.ends_with("_PASS")) {
    return NameKind::password;
  }
  if (words.ends_with("_authorization")) {
    return NameKind::authorization;
  }
  if (words.ends_with("_cookie")) {
    return NameKind::cookie;
  }
  if (k_secret_name.found_in(words) && name != "SECRET" && !name.ends_with("AUTH_SECRET")) {
    return NameKind::secret_name;
  }
  if (k_token.found_in(words)) {
    return NameKind::token;
  }
  const bool is_doubtful = (k_doubtful.found_in(words) && !words.ends_with("_url")) || name.ends_with("_KEY");
  return is_doubtful ? NameKind::doubtful : NameKind::ordinary;
}

bool may_hold_a_name(std::string_view text) {
  static const Regex k_stem(k_stems);
  return text.size() >= 2 && k_stem.found_in(text);
}

bool may_end_in_a_name(std::string_view text) {
  return text.size() >= 3 && (k_telling_endings[slot_of_ending(text) / 64] >> slot_of_ending(text) % 64 & 1U) != 0;
}

bool names_several(std::string_view name) {
  const std::string lower = to_lower(name);
  return lower.ends_with("keys") || lower.ends_with("tokens") || lower.ends_with("passwords");
}

bool is_variable_name(std::string_view name) {
  return std::ranges::none_of(name, is_lower);
}

bool looks_random(std::string_view value) {
  for (std::size_t at = 0; at < value.size() && value.size() >= 8;) {
    const std::size_t end = skip(value, at, is_alphanumeric);
    if (is_random_run(value.substr(at, end - at))) {
      return true;
    }
    at = end + 1;
  }
  return false;
}

bool looks_encoded(std::string_view value) {
  if (value.size() < 4 || !std::ranges::all_of(value, is_base64_byte)) {
    return false;
  }
  const bool is_mixed = std::ranges::any_of(value, is_upper) && std::ranges::any_of(value, is_lower);
  if (value.size() % 4 == 0 && (value.ends_with('=') || decodes_to_text(value))) {
    return true;
  }
  return is_mixed && (value.size() % 4 == 0 || value.size() >= 16) && looks_random(value);
}

bool reads_as_message(std::string_view text) {
  static const Regex k_message(
      R"((?i)^(?:[a-z-]+ ){0,2}(?:eof|yes|no|not|is|was|has|must|can't|cannot|could|does|unable|denied|invalid|)"
      R"(incorrect|wrong|failed|failure|error|missing|required|requires|expected|unexpected|unknown|unbound|unset|)"
      R"(empty|expired|revoked|refused|rejected|forbidden|unauthori[sz]ed|unavailable|timeout|timed|exceeded|)"
      R"(canceled|found|flag|option|argument|too|bad|please|inappropriate|illegal|malformed)(?:$|[ ,)]|[.:!;"'](?:$|\W))|)"
      R"(^(?:or|and|to|for|with|when|if|in|the|a|an|instead) )");
  return k_message.found_in(text.substr(0, k_longest_name));
}

bool is_harmless(std::string_view value, NameKind kind) {
  static const Regex k_stand_in(
      R"((?i:|none|null|nil|undefined|true|false|read|write|\W?(?:redacted|hidden|masked|omitted)\W?)|\d{1,3}|)"
      R"(\[re[a-z]*\xE2\x80\xA6|(?:\w+ )?\*+|\W{1,3}|(?:\w+ )?(?:\$[A-Z_][A-Z0-9_]*|\$[a-z_]+|\$\{.*|\$\([\w -]+.*)|)"
      R"(\{\{.*|%[svq]|<[^<>]* [^<>]*>|str|Optional\[str\]|tensor\(.*|)"
      R"(--[a-z][\w-]*(?:=.*)?|(?:self|args|os|config|settings)\.[a-z_]+(?:[.(\[].*)?)");
  static const Regex k_blank_to_fill(R"(\{\w*\}|<[^<>]*>)");
  static const Regex k_path(R"((?:[~.]{0,2}/[\w.@-]+){2,}/?|[~.]{0,2}/[a-z.-]+|[\w./-]+\.(?:json|pem|key|ya?ml|txt))");
  static const Regex k_count(R"(-?\d{1,9}(?:\.\d+)?(?:ms|s)?:?|\d+0{3})");
  static const Regex k_variable("(?:[A-Z]+_)+(?:TOKEN|KEY|SECRET)");
  static const Regex k_object_name(R"([a-z0-9]+(?:[./-][a-z0-9]+)+|[a-z]{1,12})");
  if (k_stand_in.matches_all_of(value) || (kind != NameKind::password && k_count.matches_all_of(value))) {
    return true;
  }
  if (k_path.matches_all_of(value) && !(looks_random(value) && std::ranges::any_of(value, is_upper))) {
    return true;
  }
  if (kind == NameKind::doubtful || k_blank_to_fill.matches_all_of(value) ||
      (kind == NameKind::secret_name && k_object_name.matches_all_of(value))) {
    return !looks_random(value);
  }
  // `secretKey: HF_TOKEN` says where the credential is.
  return kind != NameKind::password && k_variable.matches_all_of(value);
}

}  // namespace rca::redaction
