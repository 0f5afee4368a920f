#pragma once

#include "support/time.hpp"

#include <optional>
#include <string_view>

// What loggers put before a message.
namespace rca {

enum class Level { none, debug, info, warning, error, fatal };

/// The level at which the line was logged: the first that its prefix, or its JSON or logfmt field, names.
Level level_of(std::string_view line);

/// At a level that says that the program went on.
inline bool is_below_error(Level level) {
  return level == Level::debug || level == Level::info || level == Level::warning;
}

/// The time in the line's prefix. Most loggers leave out the zone and some the year, so only the difference between two
/// lines of one log means anything.
std::optional<Time> logged_time(std::string_view line);

}  // namespace rca
