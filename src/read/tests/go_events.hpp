#pragma once

#include "read/tests/stream.hpp"

namespace rca::read::tests {

/// Tests that never ran because their package or module did not build or load.
struct Unbuilt {
  std::string name;  ///< not clean yet
  std::vector<Line> lines;
};

bool is_go_event(std::string_view line);

/// Turns the events of `go test -json` back into what each package printed, and reads that.
class GoEvents {
 public:
  explicit GoEvents(const Source& source) : m_source(source), m_build_output(source.redactor) {}

  /// Returns false for a line that is no event.
  bool feed(std::int64_t number, std::string_view line);
  /// What the go command printed between the events.
  void add_build_output(std::int64_t number, std::string_view text) { m_build_output.add_all(number, text); }
  void add_unbuilt(std::string_view package);
  void finish(std::vector<TestRun>& runs);

  /// After finish. No name if all packages were built.
  Unbuilt unbuilt() const;
  /// After finish: a package has started and not ended.
  bool is_cut_short() const { return m_is_cut_short; }

 private:
  struct Package {
    explicit Package(const Source& source) : stream(source), own_output(source.redactor) {}

    Stream stream;
    Transcript own_output;  ///< outside any test
    std::string test;
    std::string unfinished_line;
    std::string last_line;
    Citation failed_at;  ///< stays after a later pass
    bool has_passed = false;
    bool has_run_ginkgo = false;
  };

  void read_output(std::int64_t number, const std::string& name, const std::string& test, std::string_view output);
  void read_package_end(std::int64_t number, const std::string& name, bool has_failed);
  void finish_package(const std::string& name, Package& package);

  Source m_source;
  std::map<std::string, Package> m_packages;
  std::vector<TestRun> m_runs;
  Strings m_unbuilt;
  Transcript m_build_output;
  bool m_is_cut_short = false;
};

}  // namespace rca::read::tests
