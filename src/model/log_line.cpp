#include "model/log_line.hpp"

#include "support/regex.hpp"

#include <fmt/format.h>

namespace rca {
namespace {

constexpr std::size_t k_prefix_bytes = 120;

Level level_named(std::string_view word) {
  const std::string name = to_lower(word);
  switch (name.front()) {
    case 'd':
    case 't': return Level::debug;
    case 'i':
    case 'n': return Level::info;
    case 'w': return Level::warning;
    case 'e':
    case 's': return Level::error;
    default: return Level::fatal;
  }
}

}  // namespace

Level level_of(std::string_view line) {
  static const Regex k_field(
      R"re((?:^|[\s{,])"?(?:level|lvl|severity|levelname)"?[=:] ?"?((?i:trace|debug|info|notice|warn|err|fatal|panic|crit)))re");
  static const Regex k_prefix(
      R"((?:^|[\s\[(|<])(?:(TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|SEVERE|FATAL|CRITICAL|PANIC)(?:$|[\s\]):|>\[])|)"
      R"(([IWEF])\d{4} \d\d:\d\d|[A-Z][a-z]+(Warning): |(?:\w+\.)*\w*(E)(?:rror|xception): )|)"
      R"((?:\[|\t|^npm )((?i:debug|info|notice|warn|warning|error|fatal|critical|crit|emerg))(?:[\]\t]| +\]|$)|)"
      R"((?:^|: |^npm )((?i:warning|warn|note|info|error|fatal|panic))(?:[:!]|\[\w+\]:| [A-Z]+\d+:))");
  auto groups = k_field.search(line);
  if (!groups) {
    groups = k_prefix.search(line.substr(0, k_prefix_bytes));
  }
  for (std::size_t index = 1; groups && index < groups->size(); ++index) {
    if (const std::string_view word = (*groups)[index]; !word.empty()) {
      return word == "emerg" ? Level::fatal : level_named(word);
    }
  }
  return Level::none;
}

std::optional<Time> logged_time(std::string_view line) {
  static const Regex k_time(R"((?:(\d\d)[-/](\d\d)[T ]|\b[IWEF](\d\d)(\d\d) )(\d\d:\d\d:\d\d))");
  const auto groups = k_time.search(line.substr(0, k_prefix_bytes));
  if (!groups) {
    return std::nullopt;
  }
  const Groups& part = *groups;
  // A leap year, so that every date exists.
  return parse_time(fmt::format("2000-{}{}-{}{}T{}Z", part[1], part[3], part[2], part[4], part[5]));
}

}  // namespace rca
