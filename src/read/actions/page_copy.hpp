#pragma once

#include "read/actions/job_log.hpp"

namespace rca::read {

/// Whether the text starts like a job log that was copied from GitHub's web page, without timestamps or marks.
bool is_page_copy(std::string_view start);

/// Gives a JobLogReader the step headers and echoed scripts of such a copy as the runner marks them.
/// The page shows a group folded to its title, or open with its lines indented, and nothing says where it ends.
class PageCopy {
 public:
  /// `start` shows how the lines are numbered. The reader must outlive it.
  PageCopy(std::string_view start, JobLogReader& reader);

  void feed(std::int64_t number, std::string_view line);
  void finish() { flush(); }

 private:
  enum class Numbering { none, own_lines, prefixes };

  static Numbering numbering_of(std::string_view start);
  bool is_title(std::string_view line) const;
  void flush();

  JobLogReader& m_reader;
  Numbering m_numbering;
  std::vector<Line> m_held;  ///< a line that may be a group's title, and those after it
  std::size_t m_held_bytes = 0;
  bool m_is_between_steps = true;
  bool m_held_between_steps = false;
};

}  // namespace rca::read
