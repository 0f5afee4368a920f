#pragma once

#include "model/excerpt.hpp"
#include "redaction/lines.hpp"
#include "redaction/redactor.hpp"

#include <list>

namespace rca::read::tests {

/// What one test printed, in bounded memory: its first lines, its last, and the last of those that were marked.
class Transcript {
 public:
  /// The redactor must outlive it.
  explicit Transcript(const Redactor& redactor) : m_redactor(&redactor) {}

  void add(std::int64_t number, std::string_view text);
  /// Adds each line of a text that stands on one line of its file.
  void add_all(std::int64_t number, std::string_view text);
  /// The next lines are likely to tell of the failure.
  void mark(int lines) { m_lines_to_mark = std::max(m_lines_to_mark, lines); }
  void clear() { *this = Transcript(*m_redactor); }

  bool empty() const { return m_head.empty(); }
  std::size_t bytes() const;
  /// In order, and cleaned.
  std::vector<Line> lines() const;

 private:
  struct Kept {
    Line line;
    bool is_marked = false;
  };

  const Redactor* m_redactor;
  redaction::LineFollower m_follower;  ///< sees every line, since the one that names a secret may not be kept
  std::list<Kept> m_head;
  std::list<Kept> m_marked;
  std::list<Kept> m_tail;
  int m_lines_to_mark = 0;
};

}  // namespace rca::read::tests
