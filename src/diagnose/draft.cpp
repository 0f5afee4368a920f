#include "diagnose/draft.hpp"

#include "diagnose/logs/telling.hpp"
#include "model/line_shape.hpp"
#include "signatures/triggers.hpp"
#include "support/error.hpp"
#include "support/inert.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnose {
namespace {

constexpr std::size_t k_pattern_words = 14;

/// Without the process, level, time and source that a logger puts in front.
std::string message_of(const std::string& line) {
  static const Regex k_json(R"re("(?:error|msg|message)": ?"((?:[^"\\]|\\.)+))re");
  static const Regex k_prefix(
      R"(^(?:\s+|##\[\w+\]|\([\w ]+ pid=\d+\)|\[[^\]]*\]:?|(?:INFO|WARNING|WARN|ERROR|FATAL|CRITICAL|Warning|Normal)\b:?|)"
      R"([IWEF]?\d[\d:.,/TZ+-]*(?:\s|$)|\S+\.\w+:\d+\]|- )*)");
  const auto fields = line.starts_with('{') ? k_json.search_all(line) : std::vector<Groups>();
  return fields.empty() ? k_prefix.replace_all(line, "") : replace_all(fields.back()[1], "\\\"", "\"");
}

std::string pattern_for(std::string_view message) {
  static const Regex k_variable(R"([\d/'"]|\[redacted|…)");
  static const Regex k_special(R"([\\.+*?()|\[\]{}^$])");
  Strings parts;
  for (const std::string_view word : split_words(message)) {
    if (parts.size() < k_pattern_words) {
      parts.push_back(k_variable.found_in(word) ? R"(\S+)" : k_special.replace_all(word, R"(\\\0)"));
    }
  }
  while (!parts.empty() && parts.back() == R"(\S+)") {
    parts.pop_back();
  }
  return join(parts, contains(message, "  ") || contains(message, "\t") ? R"(\s+)" : " ");
}

std::string yaml_quoted(std::string_view text) {
  return "'" + replace_all(text, "'", "''") + "'";
}

std::string place_of(const Evidence& evidence, const Citation& line) {
  const auto holds = [&](const std::string& file, const Excerpt& excerpt) {
    return file == line.file && std::ranges::count(excerpt.lines, line.line, &Line::number) > 0;
  };
  if (std::ranges::any_of(evidence.logs, [&](const Log& log) { return holds(log.file, log.excerpt); })) {
    return "log";
  }
  if (std::ranges::any_of(evidence.steps, [&](const Step& step) { return holds(step.file, step.output); })) {
    return "step";
  }
  return std::ranges::count(evidence.annotations, line) > 0 ? "annotation" : "event, state, condition";
}

std::vector<Citation> lines_to_draft_from(const Evidence& evidence, const Diagnosis& diagnosis,
                                          const signatures::Catalogue& catalogue) {
  std::vector<Citation> lines = diagnosis.cause ? diagnosis.cause->evidence : std::vector<Citation>();
  for (Citation& line : lines) {
    const auto event = std::ranges::find(evidence.cluster.events, line, &Event::at);
    line.text = event == evidence.cluster.events.end() ? printable(line.text) : event->message;
  }
  const UsualLines none;
  const IndexedEvidence run(evidence, catalogue, std::nullopt, none);
  for (const Log& log : evidence.logs) {
    if (lines.empty()) {
      lines = telling_lines(Records(run, log));
    }
  }
  return lines;
}

}  // namespace

std::string draft_signature(const Evidence& evidence, const Diagnosis& diagnosis,
                            const signatures::Catalogue& catalogue) {
  for (const Citation& line : lines_to_draft_from(evidence, diagnosis, catalogue)) {
    const std::string message = message_of(line.text);
    const std::string pattern = pattern_for(message);
    const std::string masked = masked_words(message);
    std::vector<std::string_view> words = split_words(masked);
    if (words.size() < 2 || signatures::choose_triggers(pattern).empty()) {
      continue;
    }
    words.resize(std::min<std::size_t>(words.size(), 5));
    static const Regex k_not_letters("[^a-z]+");
    const std::string id =
        replace_all(trim(k_not_letters.replace_all(join({words.begin(), words.end()}, " "), " ")), " ", "-");
    return without_workflow_commands(fmt::format(
        "# A draft from {}:{}. Choose its category and verdict, and write its advice.\n"
        "- id: {}\n  role: cause\n  category: {}\n  verdict: undetermined\n  in: [{}]\n  pattern: {}\n  summary: {}\n"
        "  # action: What an operator should do.\n  # reference: A public URL for the message.\n"
        "  examples:\n    - {}\n  near_misses:  # replace this with a harmless line that looks like the example\n    - "
        "{}\n",
        line.file, line.line, id, diagnosis.cause ? diagnosis.cause->category : "unknown", place_of(evidence, line),
        yaml_quoted(pattern), yaml_quoted(replace_all(shorten(message, 200), "{", "(")),
        yaml_quoted(shorten(message, 600)), yaml_quoted(words.front())));
  }
  throw Error("the evidence has no line that a signature could be drafted from");
}

}  // namespace rca::diagnose
