#include "read/tests/reports/unbuilt.hpp"

#include "read/logs/log_scanner.hpp"

#include <fmt/format.h>

namespace rca::read::tests {

void add_unbuilt(const Unbuilt& unbuilt, const OpenFile& file, FileFacts& facts) {
  if (unbuilt.name.empty()) {
    return;
  }
  facts.gaps.push_back(
      fmt::format("{}: the tests of {} did not run, since they could not be built or loaded", file.name, unbuilt.name));
  LogScanner scanner(file.options, only(signatures::Place::log) | only(signatures::Place::step));
  for (const Line& line : unbuilt.lines) {
    scanner.feed_line(line.number, line.text);
  }
  if (Excerpt excerpt = scanner.finish(); !excerpt.lines.empty()) {
    facts.logs.push_back({.file = file.name, .excerpt = std::move(excerpt)});
  }
}

}  // namespace rca::read::tests
