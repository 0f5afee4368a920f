#include "signatures/triggers.hpp"

#include <re2/filtered_re2.h>

#include <algorithm>
#include <numeric>

namespace rca::signatures {
namespace {

constexpr int k_shortest_atom = 4;

/// In a JSON log line a quote has a backslash before it, so a trigger must not span one.
std::string_view longest_unquoted_part(std::string_view atom) {
  return std::ranges::max(split(atom, '"'), {}, [](std::string_view part) { return part.size(); });
}

/// The letters that are not in a word which any busy log is full of.
std::size_t rarity(std::string_view literal) {
  static const Strings k_common{
      "error",  "failed", "warning",  "info",    "debug",  "request", "response", "http",   "level",    "model",
      "engine", "vllm",   "server",   "token",   "worker", "cache",   "timeout",  "status", "caller",   "file ",
      "python", "torch",  "upstream", "connect", "stream", "prompt",  "line ",    "rank",   "endpoint", "completions"};
  std::string rest(literal);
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
  if (filter.Add(pattern, options, &id) != RE2::NoError) {
    return {};
  }
  filter.Compile(&atoms);

  std::vector<int> commonest_first(atoms.size());
  std::iota(commonest_first.begin(), commonest_first.end(), 0);
  std::ranges::sort(commonest_first, {},
                    [&](int atom) { return std::pair(rarity(longest_unquoted_part(atoms[atom])), atoms[atom]); });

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
      const std::string_view literal = longest_unquoted_part(atoms[atom]);
      if (literal.empty()) {
        return {};
      }
      add_once(triggers, std::string(literal));
    }
  }
  return triggers;
}

}  // namespace rca::signatures
