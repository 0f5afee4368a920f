#pragma once

#include "net/http.hpp"
#include "support/time.hpp"

#include <atomic>
#include <mutex>

namespace rca::github {

using Milliseconds = std::chrono::milliseconds;

/// Keeps all threads within GitHub's rate limits: what one is told, all obey, since pressing on risks a ban.
class Throttle {
 public:
  Throttle(Milliseconds secondary_wait, std::function<void(const std::string&)> on_notice)
      : m_secondary_wait(secondary_wait), m_on_notice(std::move(on_notice)) {}

  /// Sleeps until a request may be sent. Throws BudgetExhausted if that is too far off.
  void wait_for_turn();
  /// Sleeps until `interval` after the last write's turn.
  void space_write(Milliseconds interval);

  /// Notes the budget that a reply states. True if it is a rate limit's refusal, which then holds back every thread.
  /// `refusals` counts those that the same call met before.
  bool is_refusal(const HttpResponse& response, int refusals);

  std::optional<std::int64_t> remaining() const;
  /// See Transport::spare_requests.
  std::optional<std::int64_t> spare(std::int64_t reserve) const;
  void set_longest_wait(Seconds wait) { m_longest_wait = wait; }

 private:
  using Clock = std::chrono::steady_clock;

  void note_budget(const HttpResponse& response);

  Milliseconds m_secondary_wait;
  std::function<void(const std::string&)> m_on_notice;
  std::atomic<Seconds> m_longest_wait = Seconds(3700);

  mutable std::mutex m_mutex;
  std::optional<std::int64_t> m_remaining;
  std::optional<std::int64_t> m_limit;
  std::int64_t m_spent = 0;  ///< by this process
  std::int64_t m_reset = 0;
  Clock::time_point m_paused_until;
  bool m_is_budget_spent = false;  ///< the reason for the pause, as against a secondary limit
  bool m_is_pause_told = false;
  Clock::time_point m_next_write;
};

}  // namespace rca::github
