#pragma once

#include "read/kubectl/block.hpp"

namespace rca::read::kubectl {

/// An age as kubectl prints it, as a pattern without groups.
constexpr std::string_view k_age_pattern = R"((?:(?:\d+[ydhms])+|<unknown>|<invalid>))";

/// An event as printed. It points into its line.
struct EventRow {
  std::string_view ns;
  std::string_view kind;
  std::string_view name;
  std::string_view type;
  std::string_view reason;
  std::string_view source;
  std::string_view age;  ///< or a timestamp
  std::string_view count;
  std::string_view message;
};

/// A row under `Events:` in `describe`.
std::optional<EventRow> described_event(std::string_view line);
/// A row of `get events` or `kubectl events` with the usual columns.
std::optional<EventRow> listed_event(std::string_view line);

/// Joins rows with the further lines of their messages, which kubectl prints unmarked at the left margin.
class EventRows {
 public:
  explicit EventRows(Sink& sink) : m_sink(&sink) {}

  void add_row(std::int64_t number, std::string_view line, const EventRow& row);
  /// A line that is no row. It is taken if it plainly continues the message. Otherwise it joins the message only if
  /// another row follows soon, since a log may as well have begun.
  Fed add_other(std::string_view line);
  /// Of the rows so far, without the last one unless `all` is set.
  std::vector<Event> take(bool all);

 private:
  void end_row();

  Sink* m_sink;
  std::vector<Event> m_done;
  std::optional<Event> m_open;
  std::string m_message;
  std::string m_undecided;
  int m_further_lines = 0;
  bool m_folded = false;
};

}  // namespace rca::read::kubectl
