#include "read/tests/reports/reports.hpp"
#include "read/tests/reports/unbuilt.hpp"

namespace rca::read {

bool is_go_report(const OpenFile& file) {
  // The go command's own messages may come first.
  std::string_view rest = file.opening();
  while (rest.starts_with("go: ")) {
    rest = after(rest, "\n");
  }
  return file.origin.kind != Origin::Kind::container && tests::is_go_event(rest);
}

FileFacts read_go_report(const OpenFile& file) {
  FileFacts facts;
  tests::GoEvents events({file.name, file.options.redactor});
  file.read_lines([&](std::int64_t number, std::string_view line) {
    if (!events.feed(number, line)) {
      events.add_build_output(number, line);
      // Before Go 1.24, a package that did not build had no event.
      if (line.starts_with("FAIL\t") && line.ends_with(" failed]")) {
        events.add_unbuilt(before(after(line, "\t"), " "));
      }
    }
  });
  events.finish(facts.tests);
  for (TestRun& run : facts.tests) {
    run.runner += " report";
  }
  tests::limit_failures(facts.tests);
  tests::add_unbuilt(events.unbuilt(), file, facts);
  if (events.is_cut_short()) {
    facts.gaps.push_back(file.name + ": the report stops before all of its tests have ended");
  }
  return facts;
}

}  // namespace rca::read
