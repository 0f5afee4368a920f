// The report is laid out for a terminal, or for 80 columns in a pipe: messages are wrapped, and tables cut long names.
#include "read/aiperf/debug_report.hpp"

#include "read/logs/log_scanner.hpp"

#include <algorithm>

namespace rca::read {
namespace {

constexpr std::size_t k_clock_bytes = 8;
constexpr std::size_t k_message_column = 18;
constexpr std::string_view k_cut_mark = "…";

/// What stands behind the time and the level.
std::optional<std::string_view> logged_message(std::string_view line) {
  static const Regex k_start(R"(^\d\d:\d\d:\d\d (?:INFO|WARNING|ERROR)(?: |$))");
  if (!k_start.found_in(line)) {
    return std::nullopt;
  }
  return trim(line.substr(std::min(line.size(), k_message_column)));
}

void append_wrapped(std::string& text, std::string_view more) {
  // Only a word that fills a whole line is broken.
  constexpr std::size_t k_least_width = 80 - k_message_column;
  if (last_part(text, ' ').size() < k_least_width) {
    text += ' ';
  }
  text += trim(more);
}

/// The one name that a table's cell stands for, or else the cell as it is.
std::string uncut_name(std::string_view cell, const Strings& names) {
  const auto fits = [&](const std::string& name) { return name.starts_with(before(cell, k_cut_mark)); };
  if (cell.ends_with(k_cut_mark) && std::ranges::count_if(names, fits) == 1) {
    return *std::ranges::find_if(names, fits);
  }
  return std::string(cell);
}

struct ReportedProblem {
  std::string pod;
  std::string reason;
  bool is_previous = false;
  std::string container;
  std::string message;
  Citation at;
};

std::vector<ReportedProblem> reported_problems(const std::vector<kubectl::SourceLine>& entries, kubectl::Sink& sink) {
  static const Regex k_problem(R"(^\S+ \[(\S+)\] (\w+)( \(previous\))? \(container: (\S+)\))");
  std::vector<ReportedProblem> problems;
  for (const auto& [number, text] : entries) {
    if (const auto found = k_problem.search(text)) {
      const Groups& parts = *found;
      problems.push_back({sink.word(parts[1]), sink.word(parts[2]), !parts[3].empty(), sink.word(parts[4]), "",
                          sink.cite(number, text)});
    } else if (text.starts_with("Detail: ") && !problems.empty()) {
      problems.back().message = sink.message(after(text, " "));
      problems.back().at = sink.cite(number, text);
    }
  }
  return problems;
}

void add_reported_problem(const ReportedProblem& problem, Pod& pod) {
  pod.name = problem.pod;
  if (!problem.is_previous) {
    pod.ready = false;
  }
  if (problem.container == "-") {
    pod.conditions.push_back({"PodScheduled", "False", problem.reason, problem.message, {}, problem.at});
    return;
  }
  if (pod.containers.empty() || pod.containers.back().name != problem.container) {
    pod.containers.push_back({.name = problem.container, .restarts = pod.restarts, .at = problem.at});
  }
  ContainerState state{ContainerState::Kind::waiting, problem.reason, problem.message};
  state.at = problem.at;
  if (problem.reason == "OOMKilled") {
    state.kind = ContainerState::Kind::terminated;
  }
  (problem.is_previous ? pod.containers.back().last_state : pod.containers.back().state) = std::move(state);
}

}  // namespace

bool AiperfReport::feed(std::int64_t number, std::string_view line) {
  if (line.size() > k_clock_bytes && line.substr(k_clock_bytes).starts_with(k_title)) {
    end();
    m_namespace = m_sink.word(after(line, k_title));
    m_part = Part::pods;
    return true;
  }
  if (m_part == Part::none) {
    return false;
  }
  static const std::map<std::string_view, Part> k_headings = {
      {"Problems", Part::problems},     {"Problems Found", Part::problems}, {"Benchmark Diagnostics", Part::benchmark},
      {"Warning Events", Part::events}, {"Recent Events", Part::events},    {"Node Resources", Part::nodes},
      {"Problem Pod Logs", Part::logs}};
  const std::optional<std::string_view> message = logged_message(line);
  m_bytes += line.size() + sizeof(kubectl::SourceLine);
  if (m_bytes > kubectl::k_max_object_bytes) {
    m_sink.add_oversized_gap(number);
    end();
    return false;
  }
  if (message == "Summary") {
    end();
    return true;
  }
  if (const auto heading = k_headings.find(message.value_or("")); heading != k_headings.end()) {
    m_part = heading->second;
    m_is_message = false;
    return true;
  }
  if (m_part == Part::benchmark) {
    // Only the findings are warnings. The advice after them names causes that did not happen.
    if (message) {
      m_is_message = contains(line.substr(0, k_message_column), "WARNING");
    }
    return !m_is_message;
  }
  Entries& entries = m_entries[m_part];
  const bool is_wrapped = m_part == Part::logs ? m_is_message && line.starts_with(std::string(k_message_column, ' '))
                                               : line.starts_with("  ");
  if (is_wrapped && !entries.empty()) {
    append_wrapped(entries.back().text, line);
  } else if (!message || (!message->empty() && !message->starts_with("─"))) {
    // A container may log in the report's own form.
    m_is_message = message && (m_part != Part::logs || message->starts_with("--- "));
    entries.push_back({number, std::string(m_is_message ? *message : line.substr(0, line.find_last_not_of(' ') + 1))});
  }
  return true;
}

void AiperfReport::end() {
  if (m_part == Part::none) {
    return;
  }
  std::vector<Pod> pods = read_pods();
  read_events(pods);
  read_nodes(pods);
  read_logs();
  for (Pod& pod : pods) {
    m_sink.add(std::move(pod));
  }
  m_part = Part::none;
  m_entries.clear();
  m_bytes = 0;
}

std::vector<Pod> AiperfReport::read_pods() {
  static const Regex k_row(R"(^ (\S+) +([A-Z][a-z]+) +(\d+) +(\S+) +(\d+)$)");
  const std::vector<ReportedProblem> problems = reported_problems(m_entries[Part::problems], m_sink);
  auto problem = problems.begin();
  std::vector<Pod> pods;
  for (const auto& [number, text] : m_entries[Part::pods]) {
    const auto found = k_row.search(text);
    if (!found) {
      continue;
    }
    const Groups& cells = *found;
    Pod& pod = pods.emplace_back(Pod{.name = m_sink.word(cells[1]),
                                     .ns = m_namespace,
                                     .node = cells[4] == "-" ? "" : m_sink.word(cells[4]),
                                     .phase = m_sink.word(cells[2]),
                                     .restarts = kubectl::small_number(cells[3]),
                                     .at = m_sink.cite(number, text)});
    // The problems follow in the order of the rows, and have the whole names.
    for (int left = kubectl::small_number(cells[5]); left > 0 && problem != problems.end(); --left) {
      add_reported_problem(*problem++, pod);
    }
    // The report does not show readiness, but finds no fault with a running pod that has no problem.
    pod.ready = pod.ready.value_or(pod.phase == "Running");
  }
  return pods;
}

void AiperfReport::read_events(const std::vector<Pod>& pods) {
  static const Regex k_row(R"(^ (Normal|Warning) +(\S+) +(\w+)/(\S*) +(.*?)  +(\d+)((?: \S.*)?)$)");
  Strings names;
  for (const Pod& pod : pods) {
    names.push_back(pod.name);
  }
  for (const auto& [number, text] : m_entries[Part::events]) {
    if (const auto found = k_row.search(text)) {
      const Groups& cells = *found;
      const std::string message = std::string(cells[5]).append(cells[7]);
      m_sink.add(Event{.kind = m_sink.word(cells[3]),
                       .name = m_sink.word(cells[3] == "Pod" ? uncut_name(cells[4], names) : cells[4]),
                       .ns = m_namespace,
                       .type = m_sink.word(cells[1]),
                       .reason = m_sink.word(cells[2]),
                       .message = m_sink.message(message),
                       .count = std::max(1, kubectl::small_number(cells[6])),
                       .at = m_sink.cite(number, message)});
    }
  }
}

void AiperfReport::read_nodes(const std::vector<Pod>& pods) {
  static const Regex k_row(R"(^ (\S+) +(Yes|No) +(\S+) +(\S+) +(\S+) +(.*)$)");
  static const Regex k_pressure(R"(\w+Pressure)");
  Strings names;
  for (const Pod& pod : pods) {
    add_once(names, pod.node);
  }
  for (const auto& [number, text] : m_entries[Part::nodes]) {
    const auto found = k_row.search(text);
    if (!found) {
      continue;
    }
    const Groups& cells = *found;
    Node node{.name = m_sink.word(uncut_name(cells[1], names)), .at = m_sink.cite(number, text)};
    node.conditions.push_back({.type = "Ready", .status = cells[2] == "Yes" ? "True" : "False", .at = node.at});
    for (const Groups& pressure : k_pressure.search_all(cells[6])) {
      node.conditions.push_back({.type = m_sink.word(pressure[0]), .status = "True", .at = node.at});
    }
    for (const auto& [resource, cell] :
         {std::pair{"cpu", cells[3]}, {"memory", cells[4]}, {"nvidia.com/gpu", cells[5]}}) {
      if (contains(cell, "/")) {
        m_sink.put(node.allocatable, resource, before(cell, "/"));
        node.allocatable_at[resource] = node.at;
      }
    }
    m_sink.add(std::move(node));
  }
}

void AiperfReport::read_logs() {
  static const Regex k_heading(R"(^--- (\S+)/(\S+) ---$)");
  const Entries& entries = m_entries[Part::logs];
  const auto is_heading = [](const kubectl::SourceLine& entry) { return k_heading.found_in(entry.text); };
  for (auto line = std::ranges::find_if(entries, is_heading); line != entries.end();) {
    const Groups names = k_heading.search(line->text).value_or(Groups(3));
    LogScanner scanner(m_options, only(signatures::Place::log));
    for (++line; line != entries.end() && !is_heading(*line); ++line) {
      if (line->text != "<logs unavailable>" && line->text != "<error fetching logs>") {
        scanner.feed_line(line->number, line->text);
      }
    }
    Log log{m_sink.file(), m_sink.word(names[1]), m_sink.word(names[2]), false, scanner.finish(), m_namespace};
    if (!log.excerpt.lines.empty()) {
      m_facts.logs.push_back(std::move(log));
    }
  }
}

}  // namespace rca::read
