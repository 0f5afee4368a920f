#pragma once

#include "model/excerpt.hpp"
#include "read/logs/line_search.hpp"
#include "read/read.hpp"
#include "redaction/lines.hpp"

#include <deque>
#include <unordered_set>

namespace rca::read {

/// Reads a log of any size once, into its Excerpt. The excerpt does not depend on how the log was cut into blocks.
class LogScanner {
 public:
  static constexpr std::int64_t k_tail_lines = 150;

  /// The options must outlive it.
  LogScanner(const ReadOptions& options, signatures::Places places, std::int64_t tail_lines = k_tail_lines);

  /// Whole lines, each ending in LF or CR. Returns the number of the line that follows.
  std::int64_t feed_block(std::string_view block, std::int64_t first_number);
  /// One line without its end. Numbers rise, and may have gaps.
  void feed_line(std::int64_t number, std::string_view line);

  Excerpt finish();

 private:
  /// A line's place among the lines that are not blank.
  using Position = std::int64_t;

  struct Secret {
    std::size_t segment;
    redaction::Span span;
  };
  struct Kept {
    Line line;
    bool is_clean = false;
  };
  struct Hits {
    std::int64_t count = 0;
    std::vector<Position> first;
    std::deque<Position> last;
  };

  void flush_lines();
  std::int64_t scan_block(std::string_view block, std::int64_t first_number);
  std::int64_t split_block(std::string_view block, std::int64_t first_number);
  void copy_text(std::size_t segment, std::string& to) const;
  void fit_search(std::string_view block);
  void confirm(std::uint32_t signature, std::span<const Suspect> suspects);
  void confirm_floods();
  Position position_of(const Suspect& suspect) const;
  bool is_hit(const Suspect& suspect) const;
  std::vector<Position> last_hits_among(std::span<const Suspect> suspects, Position from) const;
  void note_hits(std::uint32_t signature, const std::vector<Position>& found);
  void keep(Position from, Position to);
  Position context_of(std::uint32_t signature) const;
  void note_tail();
  void drop_unneeded();
  std::string cleaned(std::string_view text) const;
  void note_shapes();

  const ReadOptions& m_options;
  signatures::Places m_places;
  std::int64_t m_tail_lines;

  std::uint64_t m_blocks = 0;  ///< from feed_block
  unsigned m_fittings = 0;
  LineSearch m_search;

  std::string m_pending;  ///< consecutive lines from feed_line
  std::int64_t m_pending_first = 0;
  std::int64_t m_pending_next = 0;

  std::vector<Segment> m_segments;  ///< of the block in hand
  /// Sees every line, since the one that names a secret may not be kept.
  redaction::LineFollower m_follower;
  std::vector<Secret> m_secrets;  ///< what it found in the block in hand
  Position m_block_start = 0;
  std::map<std::uint32_t, Hits> m_hits;
  std::map<Position, Kept> m_kept;
  std::vector<Line> m_tail;  ///< a ring, by position: every block replaces it, and its strings are reused
  std::size_t m_bytes_since_drop = 0;

  std::unordered_set<std::uint64_t> m_shapes;
  std::deque<Line> m_latest_shapes;
};

}  // namespace rca::read
