#include "signatures/prefilter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace rca::signatures {
namespace {

constexpr std::size_t k_piece_bytes = 4;
constexpr std::size_t k_stride = 2;
constexpr std::size_t k_word_step = 3 * k_stride;  // eight bytes hold three pieces
constexpr std::size_t k_stretch = 4 * k_word_step;
constexpr unsigned k_slot_bits = 18;
constexpr unsigned k_bucket_bits = 15;
constexpr char k_case_bit = 0x20;

/// The same for capitals and small letters.
std::uint32_t piece_at(const char* bytes) {
  std::uint32_t piece = 0;
  std::memcpy(&piece, bytes, k_piece_bytes);
  return piece | 0x20202020U;
}

std::uint32_t padded_piece(std::string_view text) {
  std::array<char, k_piece_bytes> bytes{};
  text.copy(bytes.data(), bytes.size());
  return piece_at(bytes.data());
}

std::uint32_t slot_of(std::uint32_t piece) {
  return piece * 0x9E3779B1U >> (32 - k_slot_bits);
}

std::uint32_t slot_at(const char* bytes) {
  return slot_of(piece_at(bytes));
}

/// Another hash than the slot's, so that a piece which only shares a slot mostly finds its bucket empty.
std::uint32_t bucket_of(std::uint32_t piece) {
  return piece * 0x85EBCA6BU >> (32 - k_bucket_bits);
}

/// A pattern may spell the code itself.
bool is_in_number(char byte) {
  return (byte >= '0' && byte <= '9') || byte == k_number_code;
}

bool starts_with_literal(std::string_view text, std::string_view literal) {
  // Most hits are exact, and memcmp is far faster than the loop.
  if (text.starts_with(literal)) {
    return true;
  }
  const char* next = text.data();
  const char* const end = next + text.size();
  for (const char wanted : literal) {
    if (next == end) {
      return false;
    }
    const char byte = *next++;
    if (wanted == k_number_code && is_in_number(byte)) {
      next = std::find_if_not(next, end, is_in_number);
    } else if (byte != wanted && (byte < 'A' || byte > 'Z' || (byte | k_case_bit) != wanted)) {
      return false;
    }
  }
  return true;
}

/// Guesses how often a search would come to a piece's slot.
class PieceCounts {
 public:
  void add(std::string_view text, unsigned weight) {
    for (std::size_t at = 0; at + k_piece_bytes <= text.size(); ++at) {
      std::uint8_t& count = m_counts[slot_at(&text[at])];
      count = std::min(count + weight, 255U);
    }
  }

  /// Of the pieces at `first` and whole strides after it.
  std::size_t rarest_offset(std::string_view literal, std::size_t first) const {
    std::size_t rarest = first;
    unsigned least = ~0U;
    for (std::size_t at = first; at + k_piece_bytes <= literal.size(); at += k_stride) {
      const unsigned count = m_counts[slot_at(&literal[at])];
      if (count < least) {
        least = count;
        rarest = at;
      }
    }
    return rarest;
  }

 private:
  std::vector<std::uint8_t> m_counts = std::vector<std::uint8_t>(1U << k_slot_bits);
};

}  // namespace

Prefilter::Prefilter(std::vector<Literal> literals, std::string_view sample)
    : m_literals(std::move(literals)), m_groups_by_slot(1U << k_slot_bits), m_first_in_bucket(1U << k_bucket_bits) {
  PieceCounts counts;
  counts.add(sample, 1);
  if (sample.empty()) {
    // The literals themselves show the language of logs.
    counts.add(ordinary_lines(), 255);
    for (const Literal& literal : m_literals) {
      counts.add(literal.text, 1);
    }
  }
  for (std::uint32_t index = 0; index < m_literals.size(); ++index) {
    const std::string_view text = m_literals[index].text.substr(0, m_literals[index].text.find(k_number_code));
    if (text.size() < k_piece_bytes) {
      m_short_literals.push_back(index);
      continue;
    }
    // Wherever the literal starts, the search meets either all its even pieces or all its odd ones.
    for (std::size_t first = 0; first < k_stride && first + k_piece_bytes <= text.size(); ++first) {
      const std::size_t offset = counts.rarest_offset(text, first);
      add_piece(piece_at(&text[offset]), index, offset);
    }
    // The only odd piece of so short a literal ends in whatever follows it.
    for (int next = 0; text.size() == k_piece_bytes && next < 256; ++next) {
      if ((next & k_case_bit) != 0) {
        add_piece(piece_at(std::array{text[1], text[2], text[3], static_cast<char>(next)}.data()), index, 1);
      }
    }
  }
}

void Prefilter::add_piece(std::uint32_t bytes, std::uint32_t literal, std::size_t offset) {
  m_groups_by_slot[slot_of(bytes)] |= m_literals[literal].groups;
  std::uint32_t& first = m_first_in_bucket[bucket_of(bytes)];
  m_pieces.push_back({bytes, literal, static_cast<std::uint32_t>(offset), first});
  first = m_pieces.size() - 1;
}

/// Adds the literals that have their piece at this offset.
void Prefilter::report(std::string_view text, std::size_t at, std::uint8_t groups, std::vector<Hit>& hits) const {
  const std::uint32_t bytes = at + k_piece_bytes <= text.size() ? piece_at(&text[at]) : padded_piece(text.substr(at));
  for (std::uint32_t i = m_first_in_bucket[bucket_of(bytes)]; i != 0; i = m_pieces[i].next) {
    const Piece& piece = m_pieces[i];
    if (piece.bytes == bytes && piece.offset <= at && (m_literals[piece.literal].groups & groups) != 0 &&
        starts_with_literal(text.substr(at - piece.offset), m_literals[piece.literal].text)) {
      hits.push_back({static_cast<std::uint32_t>(at), piece.literal});
    }
  }
}

/// Not inlined, so that the search need not keep each lookup's result.
[[gnu::noinline]] void Prefilter::report_stretch(std::string_view text, std::size_t start, std::uint8_t groups,
                                                 std::vector<Hit>& hits) const {
  unsigned found = 0;  // a bit for each lookup, since a branch for each would be mispredicted
#pragma GCC unroll 12
  for (std::size_t at = 0; at < k_stretch; at += k_stride) {
    found |= static_cast<unsigned>((m_groups_by_slot[slot_at(&text[start + at])] & groups) != 0) << at;
  }
  for (; found != 0; found &= found - 1) {
    report(text, start + std::countr_zero(found), groups, hits);
  }
}

void Prefilter::find_short(std::string_view text, std::uint8_t groups, std::vector<Hit>& hits) const {
  for (const std::uint32_t index : m_short_literals) {
    for (std::uint32_t at = 0; at < text.size() && (m_literals[index].groups & groups) != 0; ++at) {
      if (starts_with_literal(text.substr(at), m_literals[index].text)) {
        hits.push_back({at, index});
      }
    }
  }
}

std::vector<Prefilter::Hit> Prefilter::find(std::string_view text, std::uint8_t groups) const {
  const std::uint8_t* const groups_by_slot = m_groups_by_slot.data();
  std::vector<Hit> hits;
  std::size_t start = 0;
  const std::size_t stretches_end = (text.size() - std::min(text.size(), k_piece_bytes)) / k_stretch * k_stretch;
  for (; start < stretches_end; start += k_stretch) {
    std::uint8_t found = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < k_stretch; at += k_word_step) {
      std::uint64_t word = 0;
      std::memcpy(&word, &text[start + at], sizeof word);
      word |= 0x2020202020202020ULL;
      found |=
          groups_by_slot[slot_of(word)] | groups_by_slot[slot_of(word >> 16)] | groups_by_slot[slot_of(word >> 32)];
    }
    if ((found & groups) != 0) {
      report_stretch(text, start, groups, hits);
    }
  }
  for (; start < text.size(); start += k_stride) {
    report(text, start, groups, hits);
  }
  if (!m_short_literals.empty()) {
    find_short(text, groups, hits);
    std::ranges::stable_sort(hits, {}, &Hit::offset);
  }
  return hits;
}

std::string_view ordinary_lines() {
  return R"(info: - "get /health http/1.1" 200 ok "get /metrics http/1.1" "get /v1/models http/1.1" )"
         R"("post /v1/completions http/1.1" 200 - via_upstream "post /v1/chat/completions http/1.1" 200 ok )"
         R"(inference-gateway.svc.cluster.local outbound default python/3 )"
         R"((apiserver pid=1) info [logger.py:40] received request: prompt: params: added request engine throughput: )"
         R"({"level":"info"} )"
         R"({"level":"debug","logger":"metrics","caller":"framework/scheduler.go:16",)"
         R"("msg":"request handled","errors":0,)"
         R"("endpoint":{"name":"modelservice","namespace":"","plugin":""}})";
}

}  // namespace rca::signatures
