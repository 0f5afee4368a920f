#pragma once

#include "read/kubectl/reader.hpp"

namespace rca::read::kubectl {

struct Reading : ClusterFacts {
  Strings other_lines;  ///< those that are not blank and not kubectl's
  Strings gaps;
};

/// With `pod`, the text is a tail of that pod's `describe`.
inline Reading read_sample(std::string_view text, const std::string& pod = "", const std::string& file = "out.txt") {
  const Redactor redactor;
  KubectlReader reader(file, redactor);
  if (!pod.empty()) {
    reader.expect_pod(pod);
  }
  Reading reading;
  std::int64_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (!reader.feed(++number, line) && !trim(line).empty()) {
      reading.other_lines.emplace_back(line);
    }
  }
  static_cast<ClusterFacts&>(reading) = reader.take_facts(reading.gaps);
  return reading;
}

}  // namespace rca::read::kubectl
