#pragma once

#include "support/text.hpp"

#include <cstdint>
#include <vector>

namespace rca::signatures {

/// Finds many literals in one pass (Aho-Corasick). A literal's small letter also stands for its capital, but not the
/// reverse. Safe across threads.
class Prefilter {
 public:
  struct Hit {
    std::uint32_t offset;  ///< of the literal's last byte
    std::uint32_t literal;
  };

  /// No literal is empty.
  explicit Prefilter(Strings literals);

  /// By rising offset.
  std::vector<Hit> find(std::string_view text) const;

 private:
  void add_literal(std::uint32_t index);
  void link_states();
  void report(std::uint32_t state, std::string_view text, std::size_t offset, std::vector<Hit>& hits) const;
  void scan(std::string_view text, std::size_t begin, std::size_t end, std::vector<Hit>& hits) const;
  void scan_in_lanes(std::string_view text, std::size_t begin, std::vector<Hit>& hits) const;

  Strings m_literals;
  std::vector<std::uint32_t> m_next;           ///< a row for each state; a state is the offset of its row
  std::vector<std::uint32_t> m_first_literal;  ///< for each state, the head of its list of literals
  std::vector<std::uint32_t> m_next_literal;
};

}  // namespace rca::signatures
