#include "signatures/prefilter.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace rca::signatures {
namespace {

// The automaton sees only each literal's last bytes, in coarse classes, which keeps its table small and quick to
// build. A hit is then compared in full.
constexpr std::size_t k_suffix_bytes = 12;
constexpr std::uint32_t k_classes = 32;
constexpr std::uint32_t k_has_literal = 1U << 31;
constexpr std::uint32_t k_no_literal = ~0U;

// Each step waits for a table load, so several stretches of the text are walked at once. Their fixed length leaves
// the registers to the states.
constexpr std::size_t k_lanes = 8;
constexpr std::size_t k_lane_bytes = 576;

constexpr auto k_byte_class = [] {
  std::array<std::uint8_t, 256> classes{};
  for (int letter = 0; letter < 26; ++letter) {
    classes['a' + letter] = classes['A' + letter] = static_cast<std::uint8_t>(letter + 1);
  }
  // Rare letters give up or share their classes, to tell an HTTP error (40x, 50x) from the other numbers in a log.
  for (const auto& [group, byte_class] : {std::pair<std::string_view, int>{"qQzZ", classes['j']},
                                          {"45", classes['q']},
                                          {"0", classes['x']},
                                          {"\"", classes['z']},
                                          {" ", 27},
                                          {"1236789", 28},
                                          {":=", 29},
                                          {"._", 30},
                                          {"-/", 31}}) {
    for (const char byte : group) {
      classes[static_cast<unsigned char>(byte)] = static_cast<std::uint8_t>(byte_class);
    }
  }
  return classes;
}();

std::uint32_t class_of(char byte) {
  return k_byte_class[static_cast<unsigned char>(byte)];
}

bool ends_with_literal(std::string_view text, std::string_view literal) {
  const auto same = [](char wanted, char byte) {
    return wanted == byte || (byte >= 'A' && byte <= 'Z' && wanted == byte + 32);
  };
  return text.size() >= literal.size() && std::equal(literal.begin(), literal.end(), text.end() - literal.size(), same);
}

}  // namespace

Prefilter::Prefilter(Strings literals)
    : m_literals(std::move(literals)), m_first_literal{k_no_literal}, m_next_literal(m_literals.size(), k_no_literal) {
  m_next.reserve((m_literals.size() * k_suffix_bytes + 1) * k_classes);
  m_next.resize(k_classes);
  for (std::uint32_t index = 0; index < m_literals.size(); ++index) {
    add_literal(index);
  }
  link_states();
}

void Prefilter::add_literal(std::uint32_t index) {
  const std::string_view literal = m_literals[index];
  std::uint32_t state = 0;
  for (const char byte : literal.substr(literal.size() - std::min(literal.size(), k_suffix_bytes))) {
    const std::uint32_t edge = state + class_of(byte);
    if (m_next[edge] == 0) {
      m_next[edge] = static_cast<std::uint32_t>(m_next.size());
      m_next.resize(m_next.size() + k_classes);
      m_first_literal.push_back(k_no_literal);
    }
    state = m_next[edge];
  }
  m_next_literal[index] = m_first_literal[state / k_classes];
  m_first_literal[state / k_classes] = index;
}

void Prefilter::link_states() {
  struct Visit {
    std::uint32_t state;
    std::uint32_t fallback;
  };
  std::vector<Visit> queue{{0, 0}};
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const auto [state, fallback] = queue[done];
    for (std::uint32_t byte_class = 0; byte_class < k_classes; ++byte_class) {
      const std::uint32_t inherited = state == 0 ? 0 : m_next[fallback + byte_class];
      std::uint32_t& edge = m_next[state + byte_class];
      if (edge == 0) {
        edge = inherited;
        continue;
      }
      queue.push_back({edge, inherited & ~k_has_literal});
      std::uint32_t* list_end = &m_first_literal[edge / k_classes];
      while (*list_end != k_no_literal) {
        list_end = &m_next_literal[*list_end];
      }
      *list_end = m_first_literal[queue.back().fallback / k_classes];
      edge |= m_first_literal[edge / k_classes] == k_no_literal ? 0 : k_has_literal;
    }
  }
}

/// Adds the literals that end at this offset.
void Prefilter::report(std::uint32_t state, std::string_view text, std::size_t offset, std::vector<Hit>& hits) const {
  state &= ~k_has_literal;
  for (std::uint32_t i = m_first_literal[state / k_classes]; i != k_no_literal; i = m_next_literal[i]) {
    if (ends_with_literal(text.substr(0, offset + 1), m_literals[i])) {
      hits.push_back({static_cast<std::uint32_t>(offset), i});
    }
  }
}

void Prefilter::scan(std::string_view text, std::size_t begin, std::size_t end, std::vector<Hit>& hits) const {
  std::uint32_t state = 0;
  for (std::size_t at = begin - std::min(begin, k_suffix_bytes); at < end; ++at) {
    state = m_next[state + class_of(text[at])];
    if ((state & k_has_literal) != 0) {
      if (at >= begin) {
        report(state, text, at, hits);
      }
      state &= ~k_has_literal;
    }
  }
}

void Prefilter::scan_in_lanes(std::string_view text, std::size_t begin, std::vector<Hit>& hits) const {
  const std::uint32_t* const next = m_next.data();
  const std::size_t earlier_hits = hits.size();
  std::array<std::uint32_t, k_lanes> states{};
  // Each lane starts a little early, to be in the right state when it reaches its own stretch.
  for (std::size_t at = begin - k_suffix_bytes; at < begin + k_lane_bytes; ++at) {
    const char* const bytes = text.data() + at;
    std::uint32_t flags = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < k_lanes; ++lane) {
      states[lane] = next[states[lane] + class_of(bytes[lane * k_lane_bytes])];
      flags |= states[lane];
    }
    if ((flags & k_has_literal) != 0) [[unlikely]] {
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < k_lanes; ++lane) {
        if (at >= begin && (states[lane] & k_has_literal) != 0) {
          report(states[lane], text, at + lane * k_lane_bytes, hits);
        }
        states[lane] &= ~k_has_literal;
      }
    }
  }
  std::ranges::sort(std::span(hits).subspan(earlier_hits), {},
                    [](Hit hit) { return std::pair(hit.offset, hit.literal); });
}

std::vector<Prefilter::Hit> Prefilter::find(std::string_view text) const {
  constexpr std::size_t k_stretch = k_lanes * k_lane_bytes;
  std::vector<Hit> hits;
  std::size_t done = std::min(k_suffix_bytes, text.size());
  scan(text, 0, done, hits);
  for (; done + k_stretch <= text.size(); done += k_stretch) {
    scan_in_lanes(text, done, hits);
  }
  scan(text, done, text.size(), hits);
  return hits;
}

}  // namespace rca::signatures
