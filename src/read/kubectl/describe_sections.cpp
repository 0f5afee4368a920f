#include "read/kubectl/describe.hpp"

namespace rca::read::kubectl {

std::vector<std::string_view> Section::values() const {
  std::vector<std::string_view> all;
  if (!value().empty()) {
    all.emplace_back(value());
  }
  for (std::size_t i = 0; i < body.size() && i < k_max_parts; ++i) {
    all.emplace_back(body[i].text);
  }
  return all;
}

std::vector<Section> sections_of(std::span<const DescribeLine> lines) {
  std::vector<Section> sections;
  for (std::size_t head = 0, end = 0; head < lines.size(); head = end) {
    end = head + 1;
    while (end < lines.size() && lines[end].indent > lines[head].indent) {
      ++end;
    }
    sections.push_back({&lines[head], lines.subspan(head + 1, end - head - 1)});
  }
  return sections;
}

StringMap assignments_in(const Section& section, Sink& sink) {
  StringMap map;
  for (const std::string_view text : section.values()) {
    sink.put(map, before(text, "="), after(text, "="));
  }
  return map;
}

StringMap quantities_in(const Section& section, Sink& sink) {
  StringMap map;
  for (const DescribeLine& line : section.body) {
    sink.put(map, line.label, line.value);
  }
  return map;
}

std::vector<Condition> conditions_in(std::span<const DescribeLine> lines, Sink& sink) {
  // Between status and reason, nodes and claims show when the condition was last probed and when it changed.
  static const Regex k_row(
      R"(^([\w./-]+)\s+(True|False|Unknown)(?:\s+\w{3}, [\w :]+ [+-]\d{4}\s+(\w{3}, [\w :]+ [+-]\d{4}))?)"
      R"((?:\s+(\S+)(?:\s\s+|\t|$))?\s*(.*)$)");
  std::vector<Condition> conditions;
  for (const DescribeLine& line : lines) {
    const auto found = line.indent <= 2 ? k_row.search(line.text) : std::nullopt;
    if (found && conditions.size() < k_max_parts) {
      const Groups& cells = *found;
      conditions.push_back({.type = sink.word(cells[1]),
                            .status = std::string(cells[2]),
                            .reason = sink.word(cells[4]),
                            .message = sink.message(cells[5]),
                            .changed = parse_time(cells[3]),
                            .at = line.cite(sink)});
    }
  }
  return conditions;
}

}  // namespace rca::read::kubectl
