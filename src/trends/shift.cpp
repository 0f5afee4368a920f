#include "trends/shift.hpp"

#include <algorithm>

namespace rca::trends {
namespace {

constexpr double k_false_alarm_rate = 0.05;
constexpr std::int64_t k_least_count = 3;
constexpr double k_least_effect = 0.05;

/// This looks at the table's margins alone, so leaving out the others biases nothing, and spares the rest their share
/// of the false-alarm rate.
bool can_be_tested(const Shift& shift) {
  const Share window = shift.window.failures();
  const Share baseline = shift.baseline.failures();
  const std::int64_t failures = window.count + baseline.count;
  return std::min({window.of, baseline.of, failures, window.of + baseline.of - failures}) >= k_least_count;
}

struct Sides {
  const Sample& bad;
  Share good;  ///< with every doubtful run counted against the difference
  Direction direction;
};

Sides sides_of(const Shift& shift) {
  if (shift.window.failures().rate() > shift.baseline.failures().rate()) {
    return {shift.window, shift.baseline.failures_at_most(), Direction::worse};
  }
  return {shift.baseline, shift.window.failures_at_most(), Direction::better};
}

/// Lanes fail together in an outage, which the test takes for many separate signs. One bad day is no trend.
bool is_large_and_lasting(const Sides& sides) {
  const double effect = sides.bad.failures_without_worst_day().rate().value_or(0) - sides.good.rate().value_or(0);
  return sides.bad.failures().count >= k_least_count && effect >= k_least_effect;
}

}  // namespace

void Sample::add(Time created, bool failed) {
  m_failures.add(failed);
  m_days[start_of_day(created)].add(failed);
}

void Sample::add_doubtful(Time created) {
  add(created, false);
  ++m_doubtful;
}

void Sample::merge(const Sample& other) {
  m_failures.count += other.m_failures.count;
  m_failures.of += other.m_failures.of;
  m_doubtful += other.m_doubtful;
  for (const auto& [day, share] : other.m_days) {
    m_days[day].count += share.count;
    m_days[day].of += share.of;
  }
}

Share Sample::failures_without_worst_day() const {
  Share worst;
  for (const auto& [day, share] : m_days) {
    if (share.count > worst.count) {
      worst = share;
    }
  }
  return {m_failures.count - worst.count, m_failures.of - worst.of};
}

void judge_shifts(const std::vector<Shift*>& shifts) {
  std::vector<Shift*> tested;
  std::vector<double> p_values;
  for (Shift* shift : shifts) {
    if (can_be_tested(*shift)) {
      const Sides sides = sides_of(*shift);
      const bool differs = sides.bad.failures().rate() > sides.good.rate();
      shift->p_value = differs ? fisher_exact(sides.bad.failures(), sides.good) : 1.0;
      tested.push_back(shift);
      p_values.push_back(*shift->p_value);
    }
  }
  const std::vector<bool> stands = holm_rejections(p_values, k_false_alarm_rate);
  for (std::size_t i = 0; i < tested.size(); ++i) {
    if (const Sides sides = sides_of(*tested[i]); stands[i] && is_large_and_lasting(sides)) {
      tested[i]->direction = sides.direction;
    }
  }
}

}  // namespace rca::trends
