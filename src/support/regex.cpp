#include "support/regex.hpp"

#include "support/error.hpp"
#include "support/required_text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace rca {
namespace {

bool may_spell_high_bytes(std::string_view pattern) {
  char last = 0;
  return std::ranges::any_of(pattern, [&](char byte) {
    const bool is_escaped = std::exchange(last, byte) == '\\';
    return static_cast<unsigned char>(byte) >= 0x80 || (is_escaped && (byte == 'x' || byte == '2' || byte == '3'));
  });
}

std::unique_ptr<const RE2> compile(const std::string& pattern) {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  options.set_max_mem(2 << 20);  // hundreds may be compiled, and each may fill its budget
  // RE2 skips ahead to the bytes that a pattern starts with. If it has factored them out of alternatives, as in "✓|✗",
  // older releases encode them in UTF-8 once more, and find nothing. A pattern that starts with an empty group has
  // none.
  const std::string lead = may_spell_high_bytes(pattern) ? "(?:)" : "";
  auto compiled = std::make_unique<const RE2>(lead + pattern, options);
  if (!compiled->ok()) {
    throw UsageError(fmt::format("bad regular expression: {}", compiled->error()));
  }
  return compiled;
}

}  // namespace

/// A diagnosis tries hundreds of patterns on a few lines each, and most match none. Compiling them all would be its
/// greatest cost, so each waits for a text that has its literals, or for so much text that RE2's speed pays.
class Regex::Matcher {
 public:
  explicit Matcher(std::string_view pattern) : m_pattern(pattern) {}

  const RE2& compiled() {
    if (!m_is_compiled) {
      const std::scoped_lock lock(m_mutex);
      if (!m_compiled) {
        m_compiled = compile(m_pattern);
        m_is_compiled = true;
      }
    }
    return *m_compiled;
  }

  bool may_match(std::string_view text) {
    if (m_is_compiled) {
      return true;
    }
    const std::scoped_lock lock(m_mutex);
    m_offered_bytes += text.size() + k_bytes_for_a_call;
    if (m_offered_bytes > k_bytes_worth_compiling) {
      return true;
    }
    if (!m_required) {
      m_required.emplace(m_pattern);
    }
    return m_required->stands_in(text);
  }

 private:
  static constexpr std::size_t k_bytes_worth_compiling = 64 * 1024;
  static constexpr std::size_t k_bytes_for_a_call = 64;

  std::string m_pattern;
  std::mutex m_mutex;
  std::size_t m_offered_bytes = 0;
  std::optional<RequiredText> m_required;
  std::unique_ptr<const RE2> m_compiled;
  std::atomic<bool> m_is_compiled = false;
};

Regex::Regex(std::string_view pattern) : m_matcher(std::make_shared<Matcher>(pattern)) {}

Regex Regex::checked(std::string_view pattern) {
  Regex regex(pattern);
  regex.m_matcher->compiled();
  return regex;
}

bool Regex::found_in(std::string_view text) const {
  return m_matcher->may_match(text) && m_matcher->compiled().Match(text, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

bool Regex::matches_all_of(std::string_view text) const {
  return m_matcher->may_match(text) && m_matcher->compiled().Match(text, 0, text.size(), RE2::ANCHOR_BOTH, nullptr, 0);
}

std::optional<Groups> Regex::search(std::string_view text, std::size_t from) const {
  if (!m_matcher->may_match(text)) {
    return std::nullopt;
  }
  const RE2& compiled = m_matcher->compiled();
  const int count = compiled.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> pieces(count);
  if (!compiled.Match(text, from, text.size(), RE2::UNANCHORED, pieces.data(), count)) {
    return std::nullopt;
  }
  return Groups(pieces.begin(), pieces.end());
}

std::vector<Groups> Regex::search_all(std::string_view text) const {
  std::vector<Groups> all;
  for (std::size_t from = 0; from < text.size();) {
    auto groups = search(text, from);
    if (!groups) {
      break;
    }
    const std::string_view whole = groups->front();
    from = whole.data() - text.data() + std::max<std::size_t>(whole.size(), 1);
    all.push_back(std::move(*groups));
  }
  return all;
}

std::string Regex::replace_all(std::string_view text, std::string_view replacement) const {
  std::string replaced(text);
  if (m_matcher->may_match(text)) {
    RE2::GlobalReplace(&replaced, m_matcher->compiled(), replacement);
  }
  return replaced;
}

const std::map<int, std::string>& Regex::group_names() const {
  return m_matcher->compiled().CapturingGroupNames();
}

std::map<std::string, std::string> Regex::named(const Groups& groups) const {
  std::map<std::string, std::string> values;
  for (const auto& [number, name] : group_names()) {
    if (!groups[number].empty()) {
      values.emplace(name, groups[number]);
    }
  }
  return values;
}

}  // namespace rca
