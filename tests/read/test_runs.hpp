#pragma once

#include "scene/scene.hpp"

#include <gmock/gmock.h>

namespace rca::test {

/// What a composed file says of tests.
struct ReadTests {
  explicit ReadTests(const Scene& scene) : evidence(scene.results().front().evidence) {
    for (const TestRun& run : evidence.tests) {
      failures.insert(failures.end(), run.failures.begin(), run.failures.end());
      for (const FailedTest& test : run.flaky) {
        flaky.push_back(test.name);
      }
      counts.push_back(std::to_string(run.passed) + "/" + std::to_string(run.failed) + "/" +
                       std::to_string(run.skipped));
    }
    for (const FailedTest& test : failures) {
      told.push_back(test.name + " | " + std::string(name_of(test.kind)) + " | " + test.message);
    }
  }
  explicit ReadTests(const std::string& text, const std::string& name = "out.log")
      : ReadTests(Scene().file(name, text)) {}

  /// "expected | actual | location" of a failure.
  std::string values(std::size_t index = 0) const {
    const FailedTest& test = failures.at(index);
    return test.expected + " | " + test.actual + " | " + test.location;
  }

  std::string output(std::size_t index = 0) const {
    std::string text;
    for (const Line& line : failures.at(index).output) {
      text += line.text + "\n";
    }
    return text;
  }

  Evidence evidence;
  std::vector<FailedTest> failures;
  Strings told;  ///< "name | kind | message" of each failure
  Strings flaky;
  Strings counts;  ///< "passed/failed/skipped" of each run
};

inline std::string repeated_lines(const std::string& line, int count) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += replace_all(line, "<N>", std::to_string(index)) + "\n";
  }
  return text;
}

}  // namespace rca::test
