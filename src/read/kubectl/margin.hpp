#pragma once

#include <optional>
#include <string_view>

// What pasting puts around kubectl's lines: indentation, a quote's ">", Markdown's fences, and the frame of k9s.
namespace rca::read::kubectl {

/// All blanks, quote marks and frame characters at the line's start.
std::string_view margin_of(std::string_view line);

/// The margin up to its last mark and one space, for text whose first line is itself indented.
std::string_view frame_of(std::string_view margin);

/// The line without the margin, and without the right side of a frame. Empty if it has another margin.
std::optional<std::string_view> inside_margin(std::string_view line, std::string_view margin);

bool is_fence(std::string_view line);

/// Whether `describe` prints this line right after an object's name.
bool follows_a_name(std::string_view text);

}  // namespace rca::read::kubectl
