#pragma once

#include <cstdint>
#include <string>

namespace rca {

/// A line of the evidence. Like all text that readers keep, it is printable and redacted.
struct Citation {
  std::string file;       ///< relative to the run folder
  std::int64_t line = 0;  ///< 1-based, counted by LF; 0 only in a JSON file
  std::string text;

  bool empty() const { return file.empty(); }
  bool operator==(const Citation&) const = default;
};

}  // namespace rca
