#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rca::signatures {

/// In a literal it stands for one digit or more. No digit follows it.
constexpr char k_number_code = '\x7F';

/// Finds many literals in one pass. It looks up the four bytes at every second offset in a table, which knows two such
/// pieces of each literal. A literal's small letter also stands for its capital, but not the reverse. Safe across
/// threads.
class Prefilter {
 public:
  struct Literal {
    std::string_view text;  ///< not empty, and outlives the prefilter
    std::uint8_t groups;    ///< a bit for each group that it is in
  };
  struct Hit {
    std::uint32_t offset;  ///< of one of the literal's bytes
    std::uint32_t literal;
  };

  /// The more a text resembles the sample, the faster it is searched.
  explicit Prefilter(std::vector<Literal> literals, std::string_view sample = {});

  /// The literals that are in one of the groups, by rising offset.
  std::vector<Hit> find(std::string_view text, std::uint8_t groups) const;

 private:
  struct Piece {
    std::uint32_t bytes;
    std::uint32_t literal;
    std::uint32_t offset;  ///< in the literal
    std::uint32_t next;    ///< in its bucket
  };

  void add_piece(std::uint32_t bytes, std::uint32_t literal, std::size_t offset);
  void report(std::string_view text, std::size_t at, std::uint8_t groups, std::vector<Hit>& hits) const;
  void report_stretch(std::string_view text, std::size_t start, std::uint8_t groups, std::vector<Hit>& hits) const;
  void find_short(std::string_view text, std::uint8_t groups, std::vector<Hit>& hits) const;

  std::vector<Literal> m_literals;
  std::vector<std::uint8_t> m_groups_by_slot;
  std::vector<std::uint32_t> m_first_in_bucket;
  std::vector<Piece> m_pieces{1};               ///< the first stands for the end of a bucket
  std::vector<std::uint32_t> m_short_literals;  ///< too short for a piece
};

/// Kinds of line that make up most of a busy, healthy log, in lower case. What stands in them is a poor thing to
/// search for.
std::string_view ordinary_lines();

}  // namespace rca::signatures
