#include "signatures/pattern_text.hpp"

#include "support/error.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::signatures {
namespace {

// Fragments that name fragments could otherwise double in size with each line of a file.
constexpr std::size_t k_most_expanded_bytes = 100'000;

/// Escapes and classes, in which nothing is syntax; then a fragment's name, flags, parentheses and bars.
std::vector<Groups> syntax_of(std::string_view pattern) {
  static const Regex k_syntax(R"(\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|)"
                              R"(\(\?&([\w-]+)\)|(\(\?[a-zA-Z-]+\))|\(\?:|[()|])");
  return k_syntax.search_all(pattern);
}

const Fragment& fragment_named(std::string_view name, const std::vector<Fragment>& fragments) {
  const auto found = std::find_if(fragments.rbegin(), fragments.rend(), [&](auto& it) { return it.name == name; });
  if (found == fragments.rend()) {
    Strings names;
    std::ranges::transform(fragments, std::back_inserter(names), &Fragment::name);
    throw UsageError(fmt::format("no fragment is called '{}'{}", name, did_you_mean(name, names)));
  }
  return *found;
}

/// Whether the pattern is one group that captures nothing.
bool is_plain_group(std::string_view pattern) {
  if (!pattern.starts_with("(?:")) {
    return false;
  }
  int depth = 0;
  for (const Groups& token : syntax_of(pattern)) {
    if (token[0] == "(" || token[0] == "(?:") {
      ++depth;
    } else if (token[0] == ")" && --depth == 0) {
      return token[0].data() == &pattern.back();
    }
  }
  return false;
}

}  // namespace

std::string expand_fragments(std::string_view pattern, const std::vector<Fragment>& fragments) {
  std::string expanded;
  std::size_t done = 0;
  for (const Groups& token : syntax_of(pattern)) {
    if (token[1].empty()) {
      continue;
    }
    const std::size_t start = token[0].data() - pattern.data();
    expanded +=
        fmt::format("{}(?:{})", pattern.substr(done, start - done), fragment_named(token[1], fragments).pattern);
    done = start + token[0].size();
    if (expanded.size() > k_most_expanded_bytes) {
      throw UsageError("too long once its fragments are spelt out");
    }
  }
  return expanded.append(pattern.substr(done));
}

Strings alternatives_of(std::string_view pattern) {
  Strings alternatives;
  std::string flags;  // such as (?i), which hold for the later alternatives too
  std::string flags_at_start;
  std::size_t start = 0;
  const auto add_up_to = [&](std::size_t end) {
    const std::string_view text = pattern.substr(start, end - start);
    const Strings parts =
        is_plain_group(text) ? alternatives_of(text.substr(3, text.size() - 4)) : Strings{std::string(text)};
    for (const std::string& part : parts) {
      alternatives.push_back(flags_at_start + part);
    }
    start = end + 1;
    flags_at_start = flags;
  };
  int depth = 0;
  for (const Groups& token : syntax_of(pattern)) {
    if (token[0] == "(" || token[0] == "(?:") {
      ++depth;
    } else if (token[0] == ")") {
      --depth;
    } else if (depth == 0 && token[0] == "|") {
      add_up_to(token[0].data() - pattern.data());
    } else if (depth == 0) {
      flags += token[2];
    }
  }
  add_up_to(pattern.size());
  return alternatives;
}

}  // namespace rca::signatures
