#include "read/kubectl/columns.hpp"
#include "read/kubectl/events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace rca::read::kubectl {
namespace {

std::optional<Groups> listed_pod(std::string_view line) {
  static const Regex k_row(fmt::format(
      R"(^\s*(?:([a-z0-9-]+)\s+)?(?:pod/)?([a-z0-9][a-z0-9.-]*)\s+(\d+)/(\d+)\s+([A-Z]\S*)\s+(\d+)(?: \({0} ago\))?\s+({0}))"
      R"((?:\s+(?:<none>|[0-9a-f]*[.:][0-9a-f.:]+)\s+(\S+))?(?:\s|$))",
      k_age_pattern));
  return k_row.search(line);
}

class PodTable : public Block {
 public:
  PodTable(Sink& sink, bool has_header) : m_sink(&sink), m_at_header(has_header) {}

  Fed feed(std::int64_t number, std::string_view line) override {
    if (std::exchange(m_at_header, false)) {
      return Fed::taken;
    }
    const auto found = listed_pod(line);
    if (!found) {
      return Fed::ended;
    }
    const Groups& cells = *found;
    Pod pod{.name = m_sink->word(cells[2]), .ns = m_sink->word(cells[1]), .node = m_sink->word(cells[8])};
    pod.status = m_sink->word(cells[5]);
    if (pod.status == "Pending" || pod.status == "Running" || pod.status == "Succeeded" || pod.status == "Failed") {
      pod.phase = pod.status;
    }
    pod.ready = cells[3] == cells[4] && cells[3] != "0";
    pod.restarts = small_number(cells[6]);
    pod.deleting = pod.status == "Terminating";
    pod.age = parse_duration(cells[7]);
    pod.at = pod.status_at = m_sink->cite(number, line);
    m_sink->add(std::move(pod));
    return Fed::taken;
  }

  void finish() override {}

 private:
  Sink* m_sink;
  bool m_at_header;
};

class EventTable : public Block {
 public:
  EventTable(Sink& sink, std::optional<Columns> columns)
      : m_sink(&sink), m_rows(sink), m_columns(std::move(columns)), m_at_header(m_columns.has_value()) {}

  Fed feed(std::int64_t number, std::string_view line) override {
    if (std::exchange(m_at_header, false)) {
      return Fed::taken;
    }
    const bool usual = !m_columns || (m_columns->has("LAST SEEN,TYPE,OBJECT") && !m_columns->has("SOURCE") &&
                                      !m_columns->has("COUNT"));
    const std::optional<EventRow> row = usual ? listed_event(line) : row_by_columns(line);
    if (!row) {
      return m_rows.add_other(line);
    }
    m_rows.add_row(number, line, *row);
    hand_over(false);
    return Fed::taken;
  }

  void finish() override { hand_over(true); }

 private:
  std::optional<EventRow> row_by_columns(std::string_view line) const {
    const std::optional<Cells> cut = m_columns->cut(line);
    if (!cut) {
      return std::nullopt;
    }
    const Cells& cells = *cut;
    const bool typed = cells["TYPE"] == "Normal" || cells["TYPE"] == "Warning";
    if (cells["REASON"].empty() || (m_columns->has("TYPE") && !typed)) {
      return std::nullopt;
    }
    const std::string_view object = cells["OBJECT"];
    // Before there was an OBJECT column, NAME was the event's: the object's, a dot and a number.
    const std::string_view old_name = cells["NAME"].substr(0, cells["NAME"].rfind('.'));
    return EventRow{.ns = cells["NAMESPACE"],
                    .kind = contains(object, "/") ? before(object, "/") : cells["KIND"],
                    .name = object.empty() ? old_name : last_part(object, '/'),
                    .type = cells["TYPE"],
                    .reason = cells["REASON"],
                    .source = before(cells["SOURCE"], ","),
                    .age = cells["LAST SEEN"],
                    .count = cells["COUNT"],
                    .message = cells["MESSAGE"]};
  }

  void hand_over(bool all) {
    for (Event& event : m_rows.take(all)) {
      m_sink->add(std::move(event));
    }
  }

  Sink* m_sink;
  EventRows m_rows;
  std::optional<Columns> m_columns;
  bool m_at_header;
};

class ObjectTable : public Block {
 public:
  ObjectTable(Sink& sink, Columns columns, std::string kind)
      : m_sink(&sink), m_columns(std::move(columns)), m_kind(std::move(kind)) {}

  Fed feed(std::int64_t number, std::string_view line) override {
    if (std::exchange(m_at_header, false)) {
      return Fed::taken;
    }
    const std::optional<Cells> cells = m_columns.cut(line);
    return cells && add_object_row(*cells, m_kind, m_sink->cite(number, line), *m_sink) ? Fed::taken : Fed::ended;
  }

  void finish() override {}

 private:
  Sink* m_sink;
  Columns m_columns;
  std::string m_kind;
  bool m_at_header = true;
};

/// POD, CONTAINER, IMAGE and TAG, as scripts list what ran.
class ImageTable : public Block {
 public:
  explicit ImageTable(Sink& sink) : m_sink(&sink) {}

  Fed feed(std::int64_t /*number*/, std::string_view line) override {
    static const Regex k_row(R"(^\s*[a-z0-9][a-z0-9.-]*\s+[a-z0-9-]+\s\s+([a-z0-9][\w./:@-]*)\s\s+(\w[\w.-]*)\s*$)");
    if (std::exchange(m_at_header, false)) {
      return Fed::taken;
    }
    const auto cells = k_row.search(line);
    if (!cells) {
      return Fed::ended;
    }
    m_sink->add_image(fmt::format("{}:{}", (*cells)[1], (*cells)[2]));
    return Fed::taken;
  }

  void finish() override {}

 private:
  Sink* m_sink;
  bool m_at_header = true;
};

std::unique_ptr<Block> open_table_with_header(Columns columns, const Context& context) {
  if (columns.has("POD,CONTAINER,IMAGE,TAG")) {
    return std::make_unique<ImageTable>(context.sink);
  }
  if (columns.has("REASON,MESSAGE") && (columns.has("TYPE") || columns.has("OBJECT"))) {
    return std::make_unique<EventTable>(context.sink, std::move(columns));
  }
  const std::string_view kind = kind_of_table(columns);
  if (kind == "Pod") {
    return std::make_unique<PodTable>(context.sink, true);
  }
  // Helm, gcloud and others print tables too, but none with an AGE.
  if (kind.empty() && !columns.has("NAME,AGE") && !columns.has("NAME,CREATED AT") &&
      (context.kind.empty() || context.kind == "Pod" || !columns.has("NAME"))) {
    return nullptr;
  }
  const bool trust_command = !context.kind.empty() && context.kind != "Pod" && (kind.empty() || kind == "Node");
  return std::make_unique<ObjectTable>(context.sink, std::move(columns),
                                       trust_command ? context.kind : std::string(kind));
}

bool is_cell_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '.' ||
         c == '/' || c == '<' || c == '>';
}

}  // namespace

std::unique_ptr<Block> open_table(std::string_view line, const Context& context) {
  // Nearly every log line fails this, and so meets no pattern.
  const std::string_view text = line.substr(indent_of(line));
  const std::string_view rest{std::ranges::find_if_not(text, is_cell_character), text.end()};
  if (rest.size() == text.size() || !(rest.starts_with("  ") || rest.starts_with(" SEEN") || rest.starts_with(" (x"))) {
    return nullptr;
  }
  if (text[0] >= 'A' && text[0] <= 'Z') {
    std::optional<Columns> columns = Columns::parse(line);
    return columns ? open_table_with_header(std::move(*columns), context) : nullptr;
  }
  if (listed_pod(line)) {
    return std::make_unique<PodTable>(context.sink, false);
  }
  return listed_event(line) ? std::make_unique<EventTable>(context.sink, std::nullopt) : nullptr;
}

}  // namespace rca::read::kubectl
