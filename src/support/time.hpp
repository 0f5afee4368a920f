#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace rca {

using Time = std::chrono::sys_seconds;
using Seconds = std::chrono::seconds;

/// NIGHTLY_RCA_NOW if it is set, else the clock. Not for network waits.
Time now();

/// ISO 8601 with Z, an offset or no zone (a fraction is dropped), or kubectl's "Mon, 02 Jan 2006 15:04:05 -0700".
std::optional<Time> parse_time(std::string_view text);
/// The UTC midnight that starts YYYY-MM-DD.
std::optional<Time> parse_date(std::string_view text);
/// Go's and kubectl's forms: 90s, 1h30m0s, 2d17h.
std::optional<Seconds> parse_duration(std::string_view text);

Time start_of_day(Time time);

/// By a strftime pattern, in UTC: 2026-06-01T00:00:07Z.
std::string format_time(Time time, const char* pattern = "%FT%TZ");
/// 2026-06-01
std::string format_date(Time time);
/// The two largest units: 45s, 5m18s, 2h5m, 3d4h.
std::string format_duration(Seconds duration);

}  // namespace rca
