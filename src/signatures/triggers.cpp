#include "signatures/triggers.hpp"

#include "support/regex.hpp"

#include <re2/filtered_re2.h>

#include <algorithm>
#include <numeric>

namespace rca::signatures {
namespace {

constexpr int k_shortest_atom = 4;

// FilteredRE2 gives its atoms in lower case, so capitals travel through it as these control bytes.
constexpr std::string_view k_capital_codes =
    "\x01\x02\x03\x04\x05\x06\x07\x08\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\x1B\x1C\x1D\x1E\x1F";

/// Empty for a pattern that ignores case, or that could spell one of the codes itself.
std::optional<std::string> with_coded_capitals(const std::string& pattern) {
  static const Regex k_unfit(R"(\(\?[\w-]*[iU]|\\[0-7axQ]|[\x00-\x1F])");
  static const Regex k_token(R"(\\[pP](?:\{[^}]*\}|.)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\(\?P?<\w+>|([A-Z]))");
  if (k_unfit.found_in(pattern)) {
    return std::nullopt;
  }
  std::string coded = pattern;
  for (const Groups& token : k_token.search_all(pattern)) {
    if (!token[1].empty()) {
      coded[token[1].data() - pattern.data()] = k_capital_codes[token[1][0] - 'A'];
    }
  }
  return coded;
}

void decode_capitals(std::string& atom) {
  for (char& byte : atom) {
    const std::size_t letter = k_capital_codes.find(byte);
    if (letter != std::string_view::npos) {
      byte = static_cast<char>('A' + letter);
    }
  }
}

/// In a JSON log line a quote has a backslash before it, so a trigger may hold one only as its first byte.
std::string_view longest_unescaped_part(std::string_view atom) {
  std::string_view longest;
  while (!atom.empty()) {
    const std::string_view part = atom.substr(0, atom.find('"', 1));
    if (part.size() > longest.size()) {
      longest = part;
    }
    atom.remove_prefix(part.size());
  }
  return longest;
}

/// Whether it stands in the kinds of line that make up most of a busy, healthy log.
bool is_ordinary(std::string_view literal) {
  constexpr std::string_view k_ordinary_lines =
      R"(info: - "get /health http/1.1" 200 ok "get /metrics http/1.1" "get /v1/models http/1.1" )"
      R"("post /v1/completions http/1.1" 200 - via_upstream "post /v1/chat/completions http/1.1" 200 ok )"
      R"(inference-gateway.svc.cluster.local outbound default python/3 )"
      R"((apiserver pid=1) info [logger.py] received request: prompt: params: added request engine throughput: )"
      R"({"level":"debug","logger":"metrics","caller":"framework/scheduler.go","msg":"request handled","errors":0,)"
      R"("endpoint":{"name":"modelservice","namespace":"","plugin":""}})";
  return contains(k_ordinary_lines, to_lower(literal));
}

/// Mostly the letters that are not in a word which logs are full of.
std::size_t rarity(std::string_view literal) {
  static const Strings k_common{
      "error",  "failed", "warning",  "info",    "debug",  "request", "response", "http",   "level",    "model",
      "engine", "vllm",   "server",   "token",   "worker", "cache",   "timeout",  "status", "caller",   "file ",
      "python", "torch",  "upstream", "connect", "stream", "prompt",  "line ",    "rank",   "endpoint", "completions"};
  if (is_ordinary(literal)) {
    return 0;
  }
  std::string rest = to_lower(literal);
  for (const std::string& word : k_common) {
    rest = replace_all(rest, word, "");
  }
  return std::ranges::count_if(rest, [](char letter) { return letter >= 'a' && letter <= 'z'; }) * 8 + literal.size();
}

}  // namespace

Strings choose_triggers(const std::string& pattern) {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  re2::FilteredRE2 filter(k_shortest_atom);
  int id = 0;
  Strings atoms;
  const std::optional<std::string> coded = with_coded_capitals(pattern);
  if (filter.Add(coded.value_or(pattern), options, &id) != RE2::NoError) {
    return {};
  }
  filter.Compile(&atoms);
  std::vector<std::size_t> rarities;
  for (std::string& atom : atoms) {
    if (coded) {
      decode_capitals(atom);
    }
    atom = std::string(longest_unescaped_part(atom));
    rarities.push_back(rarity(atom));
  }

  std::vector<int> commonest_first(atoms.size());
  std::iota(commonest_first.begin(), commonest_first.end(), 0);
  std::ranges::sort(commonest_first, {}, [&](int atom) { return std::tie(rarities[atom], atoms[atom]); });

  // Atoms are let through while they can't make a match together. Each one that then would is a trigger.
  std::vector<int> harmless;
  const auto could_match = [&] {
    std::vector<int> possible;
    filter.AllPotentials(harmless, &possible);
    return !possible.empty();
  };
  if (could_match()) {
    return {};
  }
  Strings triggers;
  for (const int atom : commonest_first) {
    harmless.push_back(atom);
    if (could_match()) {
      harmless.pop_back();
      add_once(triggers, atoms[atom]);
    }
  }
  return triggers;
}

}  // namespace rca::signatures
