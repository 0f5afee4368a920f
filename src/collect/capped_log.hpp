#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rca::collect {

/// Keeps the start and the end of a stream, each of half the limit.
class CappedLog {
 public:
  explicit CappedLog(std::size_t limit) : m_half(limit / 2) {}

  void append(std::string_view bytes);

  bool is_cut() const { return m_total > 2 * m_half; }
  /// If it is cut, a line between start and end says so, and the two lines that the cut ran through are left out: half
  /// of a credential would not be recognised.
  std::string text() const;

 private:
  std::size_t m_half;
  std::uint64_t m_total = 0;
  std::string m_start;
  std::string m_end;
};

}  // namespace rca::collect
