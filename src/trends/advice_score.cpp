#include "trends/trend.hpp"

namespace rca::trends {
namespace {

using AttemptKey = std::tuple<std::string_view, std::string_view, std::int64_t, int>;
using AdviceIndex = std::map<AttemptKey, std::vector<const Advice*>>;

void score_one(AdviceScore& score, const std::vector<const Advice*>& given, const Outcome* next) {
  const Time known = next == nullptr ? Time::max() : next->completed.value_or(next->started.value_or(next->created));
  const Advice* advice = nullptr;
  for (const Advice* candidate : given) {
    if (candidate->given < known) {
      advice = candidate;
    }
  }
  if (advice == nullptr) {
    ++score.too_late;
    return;
  }
  ++score.advised;
  score.unknown += is_unknown(advice->category) ? 1 : 0;
  switch (advice->verdict) {
    case Verdict::undetermined: ++score.undetermined; break;
    case Verdict::transient:
      ++score.transient;
      if (next != nullptr && next->run_id == advice->run_id) {
        score.passed_on_rerun.add(next->status == Status::passed);
      }
      break;
    case Verdict::deterministic:
      ++score.deterministic;
      if (next != nullptr) {
        score.failed_again.add(next->status == Status::failed);
      }
      break;
  }
}

void score_lane(AdviceScore& score, const AdviceIndex& index, const verdict::LaneRecord& record, Timeframe frame) {
  std::vector<const Outcome*> attempts;
  for (const verdict::LaneRun& run : record.runs) {
    for (const Outcome& attempt : run.attempts) {
      if (attempt.is_decided()) {
        attempts.push_back(&attempt);
      }
    }
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const Outcome& attempt = *attempts[i];
    if (attempt.status != Status::failed || !frame.in_window(attempt.created)) {
      continue;
    }
    const auto given = index.find({attempt.repository, attempt.lane.stored_name(), attempt.run_id, attempt.attempt});
    if (given != index.end()) {
      score_one(score, given->second, i + 1 < attempts.size() ? attempts[i + 1] : nullptr);
    }
  }
}

}  // namespace

AdviceScore score_advice(const std::vector<Advice>& advice, const std::vector<verdict::LaneRecord>& records,
                         Timeframe frame) {
  AdviceIndex index;
  for (const Advice& given : advice) {
    index[{given.repository, given.lane, given.run_id, given.attempt}].push_back(&given);
  }
  AdviceScore score;
  for (const verdict::LaneRecord& record : records) {
    score_lane(score, index, record, frame);
  }
  return score;
}

}  // namespace rca::trends
