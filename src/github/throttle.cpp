#include "github/throttle.hpp"

#include "github/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace rca::github {
namespace {

constexpr Seconds k_longest_secondary_wait{600};
constexpr std::int64_t k_most_requests_for_writes = 50;
constexpr std::int64_t k_day_seconds = 86'400;

Time wall_clock() {
  return std::chrono::floor<Seconds>(std::chrono::system_clock::now());
}

/// By the server's clock where it gives one, since ours may be off. A second more covers the rounding of both.
Seconds time_until_reset(const HttpResponse& response) {
  const Time server_time = parse_time(replace_all(response.header("date"), "GMT", "+0000")).value_or(wall_clock());
  const std::int64_t from = server_time.time_since_epoch().count();
  const std::int64_t reset = parse_integer(response.header("x-ratelimit-reset")).value_or(from + 60);
  return Seconds(std::clamp(reset, from, from + k_day_seconds) - from + 1);
}

}  // namespace

void Throttle::wait_for_turn() {
  std::unique_lock lock(m_mutex);
  while (Clock::now() < m_paused_until) {
    const auto until = m_paused_until;
    const auto wait = std::chrono::ceil<Seconds>(until - Clock::now());
    const char* const reason = m_is_budget_spent ? "the token's hourly budget of GitHub requests is spent"
                                                 : "GitHub's secondary rate limit was reached";
    if (wait > (m_is_budget_spent ? m_longest_wait.load() : k_longest_secondary_wait)) {
      const Time reset = wall_clock() + wait;
      throw BudgetExhausted(fmt::format("{}; try again after {}", reason, format_time(reset, "%H:%M UTC")));
    }
    const bool is_news = !std::exchange(m_is_pause_told, true);
    lock.unlock();
    if (is_news && m_on_notice) {
      m_on_notice(fmt::format("{}; waiting {}", reason, format_duration(wait)));
    }
    std::this_thread::sleep_until(until);
    lock.lock();
  }
}

void Throttle::space_write(Milliseconds interval) {
  std::unique_lock lock(m_mutex);
  const auto turn = std::max(m_next_write, Clock::now());
  m_next_write = turn + interval;
  lock.unlock();
  std::this_thread::sleep_until(turn);
}

bool Throttle::is_refusal(const HttpResponse& response, int refusals) {
  const std::scoped_lock lock(m_mutex);
  note_budget(response);
  if (response.status != 403 && response.status != 429) {
    return false;
  }
  const bool is_budget_spent = response.header("x-ratelimit-remaining") == "0";
  Milliseconds wait{};
  if (const auto asked = parse_integer(response.header("retry-after"))) {
    wait = Seconds(std::clamp<std::int64_t>(*asked, 0, k_day_seconds));
  } else if (is_budget_spent) {
    wait = time_until_reset(response);
  } else if (response.status == 429 || contains(to_lower(response.body), "secondary rate limit")) {
    wait = m_secondary_wait * (1 << refusals);
  } else {
    return false;
  }
  if (const auto time = Clock::now(); time + wait > m_paused_until) {
    m_is_pause_told = m_is_pause_told && time < m_paused_until && is_budget_spent == m_is_budget_spent;
    m_paused_until = time + wait;
    m_is_budget_spent = is_budget_spent;
  }
  return true;
}

std::optional<std::int64_t> Throttle::remaining() const {
  const std::scoped_lock lock(m_mutex);
  return m_remaining;
}

std::optional<std::int64_t> Throttle::spare(std::int64_t reserve) const {
  const std::scoped_lock lock(m_mutex);
  if (!m_remaining) {
    return std::nullopt;
  }
  const std::int64_t above_reserve = *m_remaining - reserve;
  if (!m_limit) {
    return above_reserve;
  }
  const std::int64_t for_writes = std::min(*m_limit / 10, k_most_requests_for_writes);
  return std::min(above_reserve, (*m_limit / 2) - for_writes - m_spent);
}

void Throttle::note_budget(const HttpResponse& response) {
  m_spent += response.status == 304 ? 0 : 1;
  if (const auto limit = parse_integer(response.header("x-ratelimit-limit"))) {
    m_limit = limit;
  }
  const auto remaining = parse_integer(response.header("x-ratelimit-remaining"));
  const std::int64_t reset = parse_integer(response.header("x-ratelimit-reset")).value_or(0);
  if (!remaining) {
    return;
  }
  // Replies overtake each other, so within one hour the lowest figure is the newest. After a pause it starts afresh.
  const bool is_after_pause = m_is_budget_spent && Clock::now() >= m_paused_until;
  m_remaining = m_remaining && reset == m_reset && !is_after_pause ? std::min(*m_remaining, *remaining) : *remaining;
  m_reset = reset;
  m_is_budget_spent = m_is_budget_spent && !is_after_pause;
}

}  // namespace rca::github
