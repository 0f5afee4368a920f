#pragma once

#include "document/text.hpp"

namespace rca::document {

/// The columns that it takes on a terminal.
int display_width(const Text& text);

/// The text without anything that a terminal would act on, and with tabs as spaces.
Text for_terminal(Text text);

/// Breaks at spaces, and inside a word only if it is longer than a line and no URL. Gives at least one line.
std::vector<Text> wrap(const Text& text, int width);

}  // namespace rca::document
