#include "support/required_text.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rca {
namespace {

constexpr std::size_t k_absent = std::string_view::npos;
constexpr std::size_t k_longest_pattern = 4000;  // bounds the recursion

bool is_word_byte(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

bool is_plain_byte(char byte) {
  return is_word_byte(byte) || byte == ' ' || byte == '-';
}

/// In Latin-1 too, a letter's two cases differ in this bit.
bool is_same_but_for_case(char left, char right) {
  return (left | 0x20) == (right | 0x20);
}

}  // namespace

/// Whatever is not surely a literal it takes for any text, so it can only err by requiring too little.
class RequiredText::Parser {
 public:
  explicit Parser(std::string_view pattern) : m_rest(pattern) {}

  /// Up to the end of the group or of the pattern.
  Part read_choice(bool ignores_case) {
    Part choice{.alternatives = {Sequence()}};
    bool literal_goes_on = false;
    while (!m_rest.empty() && !take(')')) {
      Sequence& sequence = choice.alternatives.back();
      if (take('|')) {
        choice.alternatives.emplace_back();
        literal_goes_on = false;
        continue;
      }
      const bool has_no_part = take_flags(ignores_case) || repeat_size() > 0;
      Part part = has_no_part ? Part() : read_part(ignores_case);
      const Repeat repeat = take_repeats();
      if (has_no_part && repeat != Repeat::once) {
        sequence.clear();  // the repeat belongs to something earlier
      }
      const bool is_literal = !part.literal.empty() && repeat != Repeat::optional;
      if (is_literal && literal_goes_on) {
        sequence.back().literal += part.literal;
      } else if (is_literal || (!part.alternatives.empty() && repeat != Repeat::optional)) {
        sequence.push_back(std::move(part));
      }
      literal_goes_on = is_literal && repeat == Repeat::once;
    }
    return choice;
  }

 private:
  enum class Repeat { once, at_least_once, optional };

  std::string_view take_bytes(std::size_t count) {
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(taken.size());
    return taken;
  }

  bool take(char byte) { return m_rest.starts_with(byte) && !take_bytes(1).empty(); }

  /// Such as (?i), which holds to the end of its group.
  bool take_flags(bool& ignores_case) {
    const std::size_t end = m_rest.starts_with("(?") ? m_rest.find_first_of(":)<") : k_absent;
    if (end == k_absent || m_rest[end] != ')') {
      return false;
    }
    ignores_case |= contains(take_bytes(end + 1), "i");
    return true;
  }

  Repeat take_repeats() {
    Repeat repeat = Repeat::once;
    while (const std::size_t size = repeat_size()) {
      const std::string_view sign = take_bytes(size);
      repeat = std::max(
          repeat, sign == "*" || sign == "?" || sign.starts_with("{0") ? Repeat::optional : Repeat::at_least_once);
    }
    return repeat;
  }

  std::size_t repeat_size() const {
    if (m_rest.starts_with('{')) {
      const std::size_t end = m_rest.find_first_not_of("0123456789,", 1);
      return end != k_absent && m_rest[end] == '}' ? end + 1 : 0;
    }
    return m_rest.starts_with('*') || m_rest.starts_with('+') || m_rest.starts_with('?') ? 1 : 0;
  }

  Part read_part(bool ignores_case) {
    // The last plain byte stays, since a repeat may follow it.
    if (const std::size_t plain = std::ranges::find_if_not(m_rest, is_plain_byte) - m_rest.begin(); plain > 1) {
      return {std::string(take_bytes(plain - 1)), ignores_case};
    }
    const char first = take_bytes(1).front();
    switch (first) {
      case '(': return read_group(ignores_case);
      case '\\': return read_escape(ignores_case);
      case '[': skip_class(); return {};
      case '.':
      case '^':
      case '$': return {};
      default: return {{first}, ignores_case};
    }
  }

  Part read_group(bool ignores_case) {
    if (take('?')) {
      const std::string_view opening = take_bytes(m_rest.find_first_of(":>") + 1);
      ignores_case |= opening.ends_with(':') && contains(opening, "i");
    }
    return read_choice(ignores_case);
  }

  Part read_escape(bool ignores_case) {
    const std::string_view escaped = take_bytes(1);
    if (escaped.empty() || !is_word_byte(escaped.front())) {
      return {std::string(escaped), ignores_case};
    }
    // These go on, as in \x41, \101 and \p{^Greek}.
    if (contains("xpP01234567", escaped)) {
      const auto may_belong = [](char byte) { return is_word_byte(byte) || contains("{^,}", {&byte, 1}); };
      take_bytes(std::ranges::find_if_not(m_rest, may_belong) - m_rest.begin());
    }
    return {};
  }

  void skip_class() {
    take('^');
    take(']');
    while (!m_rest.empty() && !take(']')) {
      const std::size_t name_end = m_rest.starts_with("[:") ? m_rest.find(":]", 2) : k_absent;
      if (name_end != k_absent) {
        take_bytes(name_end + 2);
      } else {
        take_bytes(m_rest.starts_with('\\') ? 2 : 1);
      }
    }
  }

  std::string_view m_rest;
};

RequiredText::RequiredText(std::string_view pattern) {
  // Between \Q and \E nothing is syntax.
  if (pattern.size() <= k_longest_pattern && !contains(pattern, "\\Q")) {
    m_whole = Parser(pattern).read_choice(false);
  }
}

bool RequiredText::stands_in(std::string_view text) const {
  return earliest_end(m_whole, text, 0) != k_absent;
}

std::size_t RequiredText::earliest_end(const Part& part, std::string_view text, std::size_t from) {
  if (part.ignores_case) {
    const auto found = std::ranges::search(text.substr(from), part.literal, is_same_but_for_case);
    return found.empty() ? k_absent : found.end() - text.begin();
  }
  if (part.alternatives.empty()) {
    const std::size_t start = text.find(part.literal, from);
    return start == k_absent ? k_absent : start + part.literal.size();
  }
  std::size_t earliest = k_absent;
  for (const Sequence& sequence : part.alternatives) {
    std::size_t end = from;
    for (auto next = sequence.begin(); next != sequence.end() && end != k_absent; ++next) {
      end = earliest_end(*next, text, end);
    }
    earliest = std::min(earliest, end);
  }
  return earliest;
}

}  // namespace rca
