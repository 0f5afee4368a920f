#pragma once

#include "model/evidence.hpp"

namespace rca::read {

/// Tells which of the steps that the API lists a log has come to. The API's times are whole seconds, which several
/// steps may share, so the lines with which the runner opens a step decide among those.
/// A `time` is a line's timestamp up to its seconds, or "" if the log has none.
class StepClock {
 public:
  explicit StepClock(const std::vector<Step>& steps);

  /// Whether no step is known to have run. Nothing else may be called then.
  bool empty() const { return m_spans.empty(); }
  /// An index into the steps.
  std::size_t step() const { return m_spans[m_at].step; }

  /// Any line.
  void pass(std::string_view time);
  /// The header of a script or an action, which may also be inside a composite action. `title` starts with "Run".
  void at_header(std::string_view time, std::string_view title);
  /// The first line of one of the runner's own steps, whose name starts so.
  void at_own_step(std::string_view time, std::string_view name);
  void at_end_of_set_up(std::string_view time);
  /// The runner could not start a step, and so printed no header.
  void at_refusal(std::string_view time);
  void at_error() { m_saw_error = true; }

 private:
  /// A step that ran. The times are in the log's own form, so that no line's has to be parsed.
  struct Span {
    std::size_t step;
    std::string name;
    bool has_failed;
    bool prints_header;
    std::string start;
    std::string after_start;
    std::string end;
    std::string overdue;
  };

  /// The first later step that is wanted, if it and all before it can have started by now; else the present one.
  template <typename Wanted>
  std::size_t find_next(std::string_view time, Wanted is_wanted) const;
  void move_to(std::size_t span);

  std::vector<Span> m_spans;
  std::size_t m_at = 0;
  bool m_saw_header = false;
  bool m_saw_error = false;
};

}  // namespace rca::read
