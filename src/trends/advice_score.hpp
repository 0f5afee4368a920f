#pragma once

#include "trends/shift.hpp"
#include "verdict/lane_record.hpp"

namespace rca::trends {

/// How the advice on the window's failures turned out. Each failed attempt counts once, by the last advice that was
/// logged before the lane's next attempt or run had ended.
struct AdviceScore {
  std::int64_t advised = 0;
  std::int64_t too_late = 0;  ///< failures whose only advice came after that; in none of the other numbers

  std::int64_t transient = 0;
  Share passed_on_rerun;  ///< of those that were rerun

  std::int64_t deterministic = 0;
  Share failed_again;  ///< of those that a rerun or another run followed

  std::int64_t undetermined = 0;
  std::int64_t unknown = 0;  ///< by category
};

/// `advice` is in the order in which it was given.
AdviceScore score_advice(const std::vector<Advice>& advice, const std::vector<verdict::LaneRecord>& records,
                         Timeframe frame);

}  // namespace rca::trends
