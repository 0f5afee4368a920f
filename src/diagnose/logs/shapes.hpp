#pragma once

#include "model/excerpt.hpp"

namespace rca::diagnose {

/// What a line is by its form, whatever it says.
enum class Shape {
  plain,    ///< a program at work
  detail,   ///< belongs to what came before: a stack frame, a hint, a heading, a word of winding down
  quoted,   ///< echoed source, a traced command, a diff or an expected value: it was shown, and did not happen
  relayed,  ///< another program's log, printed under that program's name
};

/// One for each line.
std::vector<Shape> shapes_of(const std::vector<Line>& lines);

}  // namespace rca::diagnose
