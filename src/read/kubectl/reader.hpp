#pragma once

#include "model/cluster.hpp"
#include "redaction/redactor.hpp"

#include <memory>

namespace rca::read {

/// Picks kubectl's output out of any text, one line at a time: `describe` of any object, the tables of `get` (also
/// without their header row, for events and pods), and `-o yaml` and `-o json`. It holds one object's text at most.
/// The output may be indented, quoted, fenced or framed. Cheap on lines that are none of these, since whole logs pass
/// through it.
class KubectlReader {
 public:
  /// The redactor must outlive it.
  KubectlReader(std::string file, const Redactor& redactor);
  ~KubectlReader();

  /// Whether the line is part of kubectl's output, and so is no log line.
  bool feed(std::int64_t number, std::string_view line);

  /// The next lines describe this pod, but may start anywhere in the `describe` text (`| tail -20`).
  void expect_pod(std::string_view name);

  /// Whatever was being read has ended, as at the end of a step.
  void end_section();

  /// The facts so far, merged; the reader is then empty again. Appends what was damaged or cut to `gaps`.
  ClusterFacts take_facts(Strings& gaps);

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

/// Whether the start of a file holds such output, so that it is worth feeding line by line.
bool holds_kubectl_output(std::string_view start);

}  // namespace rca::read
