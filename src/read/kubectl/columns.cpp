#include "read/kubectl/columns.hpp"

#include "read/kubectl/events.hpp"

#include <algorithm>

namespace rca::read::kubectl {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;

// A single space stands inside a cell.
std::vector<std::string_view> cells_between_gaps(std::string_view line) {
  std::vector<std::string_view> cells;
  for (line = trim(line); !line.empty(); line = trim(after(line, "  "))) {
    cells.push_back(before(line, "  "));
  }
  return cells;
}

void add_node_row(const Cells& cells, const Citation& at, Sink& sink) {
  Node node{.name = sink.word(last_part(cells["NAME"], '/')), .at = at};
  node.unschedulable = contains(cells["STATUS"], "SchedulingDisabled");
  if (const std::string_view status = before(cells["STATUS"], ","); status.ends_with("Ready") || status == "Unknown") {
    const char* value = status == "Ready" ? "True" : status == "NotReady" ? "False" : "Unknown";
    node.conditions.push_back({.type = "Ready", .status = value, .at = at});
  }
  if (const std::string_view gpus = cells["GPU"].empty() ? cells["GPUS"] : cells["GPU"]; !gpus.empty()) {
    // The column does not say whose GPUs these are; the usual recipe reads NVIDIA's.
    node.allocatable["nvidia.com/gpu"] = std::to_string(small_number(gpus));
    node.allocatable_at["nvidia.com/gpu"] = at;
  }
  sink.add(std::move(node));
}

}  // namespace

std::string_view Cells::operator[](std::string_view heading) const {
  const auto found = std::ranges::find(all, heading, &NamePair::first);
  return found == all.end() ? "" : found->second;
}

std::optional<Columns> Columns::parse(std::string_view line) {
  static const Regex k_header(R"( *[A-Z][A-Z0-9 ()/_.%-]*)");
  if (line.size() > 2048 || !k_header.matches_all_of(line)) {
    return std::nullopt;
  }
  Columns columns;
  for (const std::string_view heading : cells_between_gaps(line)) {
    columns.m_headings.emplace_back(heading);
    columns.m_starts.push_back(static_cast<std::size_t>(heading.data() - line.data()));
  }
  return columns.m_headings.size() >= 2 ? std::optional(std::move(columns)) : std::nullopt;
}

bool Columns::has(std::string_view headings) const {
  return std::ranges::all_of(split(headings, ','), [&](std::string_view heading) {
    return std::ranges::find(m_headings, heading) != m_headings.end();
  });
}

std::optional<Cells> Columns::cut(std::string_view line) const {
  // Rows of `--watch` drift from the header, and only position tells where a cell is empty.
  std::vector<std::string_view> values = cells_between_gaps(line);
  if (values.size() != m_starts.size()) {
    values.clear();
    for (std::size_t i = 0; i < m_starts.size(); ++i) {
      const std::size_t start = std::min(m_starts[i], line.size());
      if (i > 0 && start < line.size() && line.substr(start - 2, 2) != "  ") {
        return std::nullopt;
      }
      values.push_back(trim(line.substr(start, i + 1 < m_starts.size() ? m_starts[i + 1] - m_starts[i] : line.size())));
    }
  }
  Cells cells;
  for (std::size_t i = 0; i < values.size(); ++i) {
    cells.all.emplace_back(m_headings[i], values[i]);
  }
  return cells;
}

std::string_view kind_of_table(const Columns& columns) {
  for (const auto& [headings, kind] : kinds().tables) {
    if (columns.has(headings)) {
      return kind;
    }
  }
  return "";
}

void add_labelled_field(Resource& resource, std::string_view label, std::string_view value, const Citation& at,
                        Sink& sink) {
  const auto set = [&](std::string_view path, std::string_view text) {
    if (std::string kept = sink.word(text); !kept.empty()) {
      resource.fields[std::string(path)] = {std::move(kept), at};
    }
  };
  const std::string name = replace_all(to_lower(label), " ", "");
  for (const std::string& key : {resource.kind + "." + name, "any." + name}) {
    if (const auto path = kinds().fields.find(key); path != kinds().fields.end()) {
      set(path->second, value);
    }
  }
  if (name == "ready" && contains(value, "/")) {
    set("status.readyReplicas", before(value, "/"));
    set("spec.replicas", after(value, "/"));
  } else if (name == "accessmodes") {
    static const StringMap k_modes{
        {"RWO", "ReadWriteOnce"}, {"ROX", "ReadOnlyMany"}, {"RWX", "ReadWriteMany"}, {"RWOP", "ReadWriteOncePod"}};
    set("spec.accessModes.0", value_at(k_modes, std::string(before(value, ","))));
  }
}

bool add_object_row(const Cells& cells, std::string_view kind, const Citation& at, Sink& sink) {
  static const Regex k_name(R"((?:([\w.]+)/)?([a-z0-9][a-z0-9.:-]*)(?: \(default\))?)");
  static const Regex k_age{k_age_pattern};
  const std::string_view name = cells["NAME"];
  const bool has_age = std::ranges::find(cells.all, "AGE", &NamePair::first) != cells.all.end();
  if (!k_name.matches_all_of(name) || (has_age && !k_age.matches_all_of(cells["AGE"]))) {
    return false;
  }
  const Groups parts = *k_name.search(name);
  Resource resource{.kind = parts[1].empty() ? std::string(kind) : sink.word(kind_name(parts[1])),
                    .name = sink.word(parts[2]),
                    .ns = sink.word(cells["NAMESPACE"]),
                    .at = at};
  if (resource.kind == "Node") {
    add_node_row(cells, at, sink);
    return true;
  }
  for (const auto& [heading, value] : cells.all) {
    if (heading != "NAME" && heading != "NAMESPACE") {
      resource.fields["columns." + std::string(heading)] = {sink.word(value), sink.cite(at.line, at.text)};
      add_labelled_field(resource, heading, value, at, sink);
    }
  }
  sink.add(std::move(resource));
  return true;
}

}  // namespace rca::read::kubectl
