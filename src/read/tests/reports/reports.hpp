#pragma once

#include "read/readers.hpp"

// Files that a test runner writes for programs to read. None of them is a log.
namespace rca::read {

// These two are asked before any line is cut, since a document may be one line of any length.
bool starts_like_junit(std::string_view start);
bool starts_like_ginkgo_report(std::string_view start);

bool is_junit(const OpenFile& file);
FileFacts read_junit(const OpenFile& file);

bool is_ginkgo_report(const OpenFile& file);
FileFacts read_ginkgo_report(const OpenFile& file);

bool is_go_report(const OpenFile& file);
FileFacts read_go_report(const OpenFile& file);

bool is_sonobuoy_report(const OpenFile& file);
FileFacts read_sonobuoy_report(const OpenFile& file);

inline bool is_test_report(const TestRun& run) {
  return run.runner.ends_with(" report");
}

}  // namespace rca::read
