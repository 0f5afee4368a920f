#pragma once

#include "support/enum_names.hpp"
#include "support/time.hpp"
#include "trends/statistics.hpp"

#include <array>
#include <map>

// Whether a window differs from the weeks before it by more than chance. docs/trend.md has the reasoning.
namespace rca::trends {

constexpr std::chrono::days k_baseline{28};

/// The window is from `from` up to, but without, `to`.
struct Timeframe {
  Time from;
  Time to;

  Time baseline_from() const { return from - k_baseline; }
  bool in_window(Time time) const { return time >= from && time < to; }
  bool in_baseline(Time time) const { return time >= baseline_from() && time < from; }
  /// As long as the window, and just before it.
  bool in_previous(Time time) const { return time >= from - (to - from) && time < from; }
};

/// The failures among some runs.
class Sample {
 public:
  void add(Time created, bool failed);
  /// A run that may or may not belong among the failures, since its evidence is gone.
  void add_doubtful(Time created);
  void merge(const Sample& other);

  Share failures() const { return m_failures; }
  Share failures_at_most() const { return {m_failures.count + m_doubtful, m_failures.of}; }
  Share failures_without_worst_day() const;

 private:
  Share m_failures;
  std::int64_t m_doubtful = 0;
  std::map<Time, Share> m_days;
};

enum class Direction { steady, worse, better };
constexpr std::array<std::string_view, 3> names_of(Direction /*tag*/) {
  return {"steady", "worse", "better"};
}

struct Shift {
  Sample window;
  Sample baseline;
  std::optional<double> p_value;  ///< empty where there are too few runs, failures or passes to test
  Direction direction = Direction::steady;
};

/// Tests them as one family, so that the chance of any false "worse" or "better" among them is at most 5%.
void judge_shifts(const std::vector<Shift*>& shifts);

}  // namespace rca::trends
