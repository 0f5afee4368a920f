#pragma once

#include "trends/trend.hpp"

#include <string>

// Lane records written as one letter a night. It is all inline, so that the helpers need not link the layers.
namespace rca::test {

constexpr Time k_week_end = std::chrono::sys_days{std::chrono::year{2026} / 12 / 25};
constexpr trends::Timeframe k_week{k_week_end - std::chrono::days(7), k_week_end};

/// A half-hour attempt with 2 GPUs. `P` passed, `F` failed on a bad flag, `G` for want of GPUs, `U` for an unknown
/// reason, `X` unread, `C` was cancelled, `S` skipped, `W` is still running.
inline Outcome composed_attempt(const Lane& lane, Time created, char letter, int attempt = 1) {
  using enum Status;
  const Time started = created + std::chrono::hours(attempt - 1);
  Outcome outcome{.repository = "acme/serve",
                  .run_id = (created.time_since_epoch().count() / 60 * 1000) +
                            static_cast<std::int64_t>(stable_hash(lane.name) % 1000),
                  .attempt = attempt,
                  .lane = lane,
                  .event = "schedule",
                  .created = created,
                  .started = started,
                  .completed = started + std::chrono::minutes(30),
                  .status = failed,
                  .depth = letter == 'X' ? Depth::jobs : Depth::logs,
                  .gpus = letter == 'G' ? 0 : 2};
  outcome.url = "https://github.com/acme/serve/actions/runs/" + std::to_string(outcome.run_id);
  const auto blame = [&](const char* category, const char* fingerprint, const char* at_fault, std::string line) {
    outcome.category = category;
    outcome.fingerprint = fingerprint;
    outcome.at_fault = at_fault;
    outcome.summary = "The decode pod says: " + line;
    outcome.action = "Correct the guide's `values.yaml`.";
    outcome.quote = {"decode.log", 12, std::move(line)};
  };
  switch (letter) {
    case 'P': outcome.status = passed; break;
    case 'C': outcome.status = cancelled; break;
    case 'S': outcome.status = skipped; break;
    case 'W': outcome.status = running; break;
    case 'G': blame("scheduling.gpu", "no-free-gpus", "cluster", "Insufficient nvidia.com/gpu"); break;
    case 'U':
      blame("unknown", "unknown:1", "", "shard " + std::to_string(outcome.run_id) + " holds the barrier");
      outcome.is_bare_symptom = true;
      break;
    case 'F':
      blame("crash.config", "bad-flag:1", "guide", "error: unrecognized arguments: --tiering");
      outcome.prior = Verdict::deterministic;
      break;
    default: break;
  }
  return outcome;
}

/// The last letter is the week's last night. Besides those above: `r` is `G` and then a rerun that passed, `s` a pass
/// after a step's own retry, and `-` no run.
inline verdict::LaneRecord composed_lane(std::string_view nights, const std::string& guide = "chat",
                                         const std::string& platform = "gke") {
  const std::string name = "nightly-e2e-" + guide + "-" + platform;
  verdict::LaneRecord record{"acme/serve", {name, name, guide, platform}};
  Time created = k_week_end - std::chrono::days(nights.size()) + std::chrono::hours(2);
  for (const char letter : nights) {
    if (letter == 'r') {
      record.runs.push_back(
          {{composed_attempt(record.lane, created, 'G'), composed_attempt(record.lane, created, 'P', 2)}});
    } else if (letter != '-') {
      record.runs.push_back({{composed_attempt(record.lane, created, letter == 's' ? 'P' : letter)}});
      record.runs.back().attempts[0].step_retries = letter == 's' ? 1 : 0;
    }
    created += std::chrono::days(1);
  }
  return record;
}

inline std::string green_month() {
  return std::string(28, 'P');
}

inline trends::Trend week_of(std::vector<verdict::LaneRecord> lanes, const std::vector<Advice>& advice = {}) {
  return trends::build_trend(std::move(lanes), advice, k_week, k_week_end);
}

}  // namespace rca::test
