#pragma once

#include "trends/schedule.hpp"
#include "trends/shift.hpp"
#include "verdict/lane_record.hpp"

namespace rca::trends {

/// In the order in which they are tried.
enum class LaneState { missing, idle, broken, flaky, failing, fixed, stable };
constexpr std::array<std::string_view, 7> names_of(LaneState /*tag*/) {
  return {"missing", "idle", "broken", "flaky", "failing", "fixed", "stable"};
}

/// Of the runs that passed or failed, each by its last attempt.
struct RunTally {
  std::int64_t runs = 0;
  std::int64_t passed = 0;
  std::int64_t passed_first_attempt = 0;

  void add(const verdict::LaneRun& run);
  void merge(const RunTally& other);
  Share passes() const { return {passed, runs}; }
  Share first_passes() const { return {passed_first_attempt, runs}; }
};

struct LaneTrend {
  const verdict::LaneRecord* record = nullptr;
  LaneState state = LaneState::idle;
  RunTally tally;
  RunTally previous;           ///< of the window before
  std::int64_t undecided = 0;  ///< cancelled, skipped or running
  Shift shift;

  const verdict::LaneRun* last_run = nullptr;  ///< that passed or failed, perhaps before the window
  std::int64_t streak = 0;                     ///< runs in a row that ended as that one did
  Time streak_from{};
  /// For each time that it turned green in the window: from its first failed run to the one that passed.
  std::vector<Seconds> recoveries;

  std::vector<Time> overdue;  ///< when the scheduled runs that never came were due, from the first on
  bool is_new = false;
  std::string renamed_to;  ///< the new lane that seems to have taken this one's place
};

/// It passed, with no failed or unread attempt and no step's own retry before that.
bool passed_at_first_attempt(const verdict::LaneRun& run);

/// Lanes with no run before the window's end are left out. Their shifts are not judged yet. Nothing is overdue that
/// was due after `present`.
std::vector<LaneTrend> lane_trends(const std::vector<verdict::LaneRecord>& records, Timeframe frame, Time present);

/// The upper of the middle two, for an even count.
std::optional<Seconds> median_of(std::vector<Seconds> durations);

}  // namespace rca::trends
