#include "read/actions/page_copy.hpp"

#include "read/kubectl/block.hpp"

#include <algorithm>
#include <span>

namespace rca::read {
namespace {

using kubectl::indent_of;

constexpr std::size_t k_most_held_bytes = 256 * 1024;
constexpr std::string_view k_run_title = "Run ";

/// The count of bytes that a line number and its indentation take; 0 if the line starts with none.
std::size_t line_number_bytes(std::string_view line) {
  const std::size_t start = indent_of(line);
  const std::size_t end = std::min(line.find_first_not_of("0123456789", start), line.size());
  return end > start && (end == line.size() || line[end] == ' ' || line[end] == '\t') ? end : 0;
}

/// What the page shows beside each step.
bool is_step_duration(std::string_view line) {
  static const Regex k_duration(R"((?:\d+h )?(?:\d+m )?\d+s)");
  return line.size() < 12 && line.ends_with('s') && k_duration.matches_all_of(line);
}

bool is_shell_line(std::string_view line) {
  return trim(line).starts_with("shell: ") && contains(line, "{0}");
}

bool opens_settings(std::string_view line) {
  return trim(line) == "with:" || trim(line) == "env:";
}

/// The index after the settings from `at` on, whose names stand deeper than `margin`.
std::size_t end_of_settings(const std::vector<Line>& lines, std::size_t at, std::size_t margin) {
  while (at < lines.size() && (indent_of(lines[at].text) > margin || opens_settings(lines[at].text))) {
    ++at;
  }
  return at;
}

/// The index after the runner's echo of the step whose title is the first line; 1 if the group is folded.
std::size_t end_of_echo(const std::vector<Line>& lines) {
  if (lines.size() < 2) {
    return 1;
  }
  const std::size_t margin = indent_of(lines[1].text);
  std::size_t at = 1;
  if (trim(lines[1].text) == trim(after(lines[0].text, k_run_title)) || is_shell_line(lines[1].text)) {
    const auto shell = std::ranges::find_if(lines, is_shell_line, &Line::text);
    at = shell == lines.end() ? 2 : shell - lines.begin() + 1;
  }
  if (at == lines.size() || !opens_settings(lines[at].text)) {
    return at;
  }
  // The later lines of an input may stand at the margin, so only the `env:` after them shows that they are no output.
  if (trim(lines[at].text) == "with:") {
    for (std::size_t next = at; next + 1 < lines.size(); ++next) {
      if (trim(lines[next].text) == "env:" && indent_of(lines[next].text) == margin &&
          indent_of(lines[next + 1].text) > margin) {
        return end_of_settings(lines, next, margin);
      }
    }
  }
  return end_of_settings(lines, at, margin);
}

}  // namespace

bool is_page_copy(std::string_view start) {
  static const Regex k_runners_line(
      R"((?m)^(?: *\d+[ \t])? *(?:Error: Process completed with exit code \d|Current runner version: '|shell: .*\{0\}|)"
      R"(Post job cleanup\.))");
  const auto holds = [&](std::string_view words) { return contains(start, words); };
  const bool may_be_one = holds("Process completed with exit code") || holds("Current runner version") ||
                          holds("Post job cleanup.") || (holds("{0}") && holds(k_run_title));
  return may_be_one && k_runners_line.found_in(start) && !is_job_log(start);
}

PageCopy::PageCopy(std::string_view start, JobLogReader& reader) : m_reader(reader), m_numbering(numbering_of(start)) {}

PageCopy::Numbering PageCopy::numbering_of(std::string_view start) {
  std::size_t lines = 0;
  std::size_t numbered = 0;
  std::size_t alone = 0;
  for (const std::string_view line : split(start, '\n')) {
    const std::size_t bytes = line_number_bytes(line);
    lines += line.empty() ? 0 : 1;
    numbered += bytes > 0 ? 1 : 0;
    alone += bytes > 0 && bytes == line.size() ? 1 : 0;
  }
  if (alone * 5 > lines * 2) {
    return Numbering::own_lines;
  }
  return numbered * 5 > lines * 4 ? Numbering::prefixes : Numbering::none;
}

void PageCopy::feed(std::int64_t number, std::string_view line) {
  const std::size_t number_bytes = m_numbering == Numbering::none ? 0 : line_number_bytes(line);
  if (number_bytes > 0 && m_numbering == Numbering::prefixes) {
    line = line.substr(std::min(number_bytes + 1, line.size()));
  } else if (number_bytes > 0 && number_bytes == line.size()) {
    return;
  }
  if (is_step_duration(line)) {
    flush();
    m_is_between_steps = true;
    return;
  }
  if (is_title(line)) {
    flush();
    m_held_between_steps = m_is_between_steps;
  } else if (m_held.empty()) {
    m_reader.feed(number, line);
  }
  if (!m_held.empty() || is_title(line)) {
    m_held.push_back({number, std::string(line)});
    m_held_bytes += line.size() + sizeof(Line);
  }
  if (m_held_bytes > k_most_held_bytes) {
    flush();
  }
  m_is_between_steps = line.starts_with("Error: Process completed with exit code") ||
                       line.starts_with("Complete job name: ") || (m_is_between_steps && line.empty());
}

bool PageCopy::is_title(std::string_view line) const {
  return line.starts_with(k_run_title) || (trim(line) == "Inputs" && m_reader.is_setting_up());
}

void PageCopy::flush() {
  if (m_held.empty()) {
    return;
  }
  static const Regex k_action(R"(Run (?:[\w.-]+/[\w./-]+@[\w./-]+|\./\.github/actions/\S+)\s*)");
  const Line& title = m_held.front();
  const bool is_step = title.text.starts_with(k_run_title);
  const std::size_t margin = m_held.size() > 1 ? indent_of(m_held[1].text) : 0;
  const std::size_t end = is_step ? end_of_echo(m_held) : end_of_settings(m_held, 1, 0);
  // Programs print lines that start with "Run" too, so a folded one needs another sign.
  const bool is_group = end > 1 || (is_step && (m_held_between_steps || k_action.matches_all_of(title.text)));
  if (is_group) {
    m_reader.feed(title.number, is_step ? "##[group]" + title.text : "##[group] Inputs");
    for (const Line& line : std::span(m_held).first(end).subspan(1)) {
      const std::string text = line.text.substr(std::min(margin, indent_of(line.text)));
      m_reader.feed(line.number, is_step ? text : "  " + text);
    }
    m_reader.feed(title.number, "##[endgroup]");
  }
  for (const Line& line : std::span(m_held).subspan(is_group ? end : 0)) {
    m_reader.feed(line.number, line.text);
  }
  m_held.clear();
  m_held_bytes = 0;
}

}  // namespace rca::read
