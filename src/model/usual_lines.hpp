#pragma once

#include "model/line_shape.hpp"

#include <unordered_set>

namespace rca {

/// What passing runs print, by line_shape.
struct UsualLines {
  std::unordered_set<std::uint64_t> shapes;

  bool holds(std::string_view line) const { return !shapes.empty() && shapes.contains(line_shape(line)); }
};

}  // namespace rca
