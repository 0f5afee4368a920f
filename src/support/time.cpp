#include "support/time.hpp"

#include "support/error.hpp"
#include "support/regex.hpp"
#include "support/text.hpp"

#include <date/date.h>
#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

namespace rca {
namespace {

std::optional<Time> parse_as(const char* pattern, const std::string& text) {
  std::istringstream stream(text);
  Time time;
  date::from_stream(stream, pattern, time);
  return !stream.fail() && stream.peek() == std::istringstream::traits_type::eof() ? std::optional(time) : std::nullopt;
}

}  // namespace

Time now() {
  const char* fixed = std::getenv("NIGHTLY_RCA_NOW");
  if (fixed == nullptr || *fixed == '\0') {
    return std::chrono::floor<Seconds>(std::chrono::system_clock::now());
  }
  const auto time = contains(fixed, ":") ? parse_time(fixed) : parse_date(fixed);
  if (!time) {
    throw UsageError(fmt::format("NIGHTLY_RCA_NOW is '{}', not a time such as 2026-06-01T06:00:00Z", fixed));
  }
  return *time;
}

std::optional<Time> parse_time(std::string_view text) {
  static const Regex k_iso(R"(^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)? ?(?:Z|([+-]\d\d):?(\d\d))?$)");
  static const Regex k_kubectl(R"(^\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}$)");
  text = trim(text);
  if (const auto parts = k_iso.search(text)) {
    const Groups& part = *parts;
    return parse_as("%F %T %z",
                    fmt::format("{} {} {}{}", part[1], part[2], part[3].empty() ? "+00" : part[3], part[4]));
  }
  return k_kubectl.found_in(text) ? parse_as("%d %b %Y %T %z", std::string(text.substr(5))) : std::nullopt;
}

std::optional<Time> parse_date(std::string_view text) {
  return parse_time(fmt::format("{}T00:00:00Z", trim(text)));
}

std::optional<Seconds> parse_duration(std::string_view text) {
  static const std::map<std::string_view, double> k_unit_seconds{{"ms", 1e-3}, {"s", 1},     {"m", 60},
                                                                 {"h", 3600},  {"d", 86400}, {"y", 365 * 86400}};
  static const Regex k_part(R"((\d{1,9}(?:\.\d+)?)(ms|[smhdy]))");
  text = trim(text);
  double seconds = 0;
  std::size_t used = 0;
  for (const Groups& part : k_part.search_all(text.substr(0, 64))) {
    seconds += parse_quantity(part[1]).value_or(0) * k_unit_seconds.at(part[2]);
    used += part[0].size();
  }
  return used == text.size() && used > 0 ? std::optional(Seconds(static_cast<std::int64_t>(seconds))) : std::nullopt;
}

Time start_of_day(Time time) {
  return std::chrono::floor<std::chrono::days>(time);
}

std::string format_time(Time time, const char* pattern) {
  return date::format(pattern, time);
}

std::string format_date(Time time) {
  return format_time(time, "%F");
}

std::string format_duration(Seconds duration) {
  const std::int64_t seconds = std::max<std::int64_t>(duration.count(), 0);
  const auto two_units = [&](std::int64_t large, char large_name, std::int64_t small, char small_name) {
    const std::int64_t rest = seconds % large / small;
    return fmt::format("{}{}", seconds / large, large_name) + (rest == 0 ? "" : fmt::format("{}{}", rest, small_name));
  };
  if (seconds >= 86400) {
    return two_units(86400, 'd', 3600, 'h');
  }
  if (seconds >= 3600) {
    return two_units(3600, 'h', 60, 'm');
  }
  return seconds >= 60 ? two_units(60, 'm', 1, 's') : fmt::format("{}s", seconds);
}

}  // namespace rca
