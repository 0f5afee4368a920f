#pragma once

#include "verdict/lane_record.hpp"

namespace rca::trends {

/// How long after it was due a run counts as overdue. GitHub starts a schedule from half an hour to over six hours
/// late, by a different amount each time.
constexpr Seconds k_schedule_grace = std::chrono::hours(7);

/// When the scheduled runs that never came were due, from the lane's last one on, if their grace is over by `end`.
/// The schedule is told from the lane's recent runs, and where they are too few to tell, nothing is due.
std::vector<Time> overdue_runs(const verdict::LaneRecord& record, Time end);

}  // namespace rca::trends
