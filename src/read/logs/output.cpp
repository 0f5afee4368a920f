#include "read/logs/output.hpp"

#include "read/logs/command_record.hpp"
#include "read/logs/console.hpp"

namespace rca::read {
namespace {

/// By words of `describe` and of a table of pods, whatever stands around them.
bool looks_like_pods(std::string_view start) {
  static const Regex k_words(R"(Restart Count:\s+\d|READY\W+STATUS\W+RESTARTS.*\n.*\d/\d)");
  return (contains(start, "Restart Count:") || contains(start, "RESTARTS")) && k_words.found_in(start);
}

}  // namespace

bool is_source_text(const std::string& name) {
  return matches_any_glob({"*.yaml", "*.yml", "*.md", "*.sh", "*.py", "*.go", "*.html", "*.js", "*.csv", "*.svg"},
                          name);
}

FileFacts read_output(const OpenFile& file) {
  FileFacts facts;
  LogScanner scanner(file.options, only(signatures::Place::log) | only(signatures::Place::step));
  const bool is_record = is_command_record(file.start);
  Log log = is_record ? log_of_record(file.start, file.options.redactor) : Log();
  const bool is_log = !is_source_text(file.name);
  const bool is_kubectls = holds_kubectl_output(file.start);
  const bool shows_pods = looks_like_pods(file.start);
  if (is_kubectls || is_record || has_pod_prefix(file.start)) {
    Console console(file.name, file.options, facts);
    file.read_lines([&](std::int64_t number, std::string_view line) {
      if (is_record && is_record_frame(line)) {
        return;
      }
      // The reader knows kubectl's JSON only by the line after its opening brace.
      if (!console.feed(number, line) && is_log && !(is_kubectls && line == "{")) {
        scanner.feed_line(number, line);
      }
    });
    console.finish();
  } else if (is_log) {
    std::int64_t number = 1;
    for (std::string_view block = file.start; !block.empty(); block = file.text.next_block()) {
      number = scanner.feed_block(block, number);
    }
  }
  if (shows_pods && facts.cluster.pods.empty()) {
    facts.gaps.push_back(file.name +
                         ": it seems to show pods, but not as kubectl prints them, so their state was not read");
  }
  log.file = file.name;
  log.excerpt = scanner.finish();
  if (!log.excerpt.lines.empty()) {
    facts.logs.push_back(std::move(log));
  }
  return facts;
}

}  // namespace rca::read
