#include "verdict/lane_record.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

namespace rca::verdict {
namespace {

using diagnosis::Depth;
using evidence::Status;

// The run list doesn't name a matrix run's legs. If it was green they all passed; otherwise nothing is known of any.
void spread_listed_runs_over_legs(std::vector<Outcome>& outcomes) {
  struct KnownLeg {
    evidence::Lane lane;
    Time last_seen;
  };
  struct Workflow {
    std::map<std::string, KnownLeg> legs;
    std::map<Time, bool> was_matrix;  // by the runs whose jobs were read
  };
  std::map<std::pair<std::string, std::string>, Workflow> workflows;
  for (const Outcome& outcome : outcomes) {
    if (outcome.depth == Depth::listed) {
      continue;
    }
    Workflow& workflow = workflows[{outcome.repository, outcome.lane.workflow}];
    const bool is_leg = outcome.lane.name != outcome.lane.workflow;
    workflow.was_matrix[outcome.created] |= is_leg;
    if (is_leg) {
      KnownLeg& leg = workflow.legs.try_emplace(outcome.lane.name, outcome.lane, outcome.created).first->second;
      leg.last_seen = std::max(leg.last_seen, outcome.created);
    }
  }
  std::vector<Outcome> spread;
  std::erase_if(outcomes, [&](const Outcome& outcome) {
    const auto found = workflows.find({outcome.repository, outcome.lane.workflow});
    if (outcome.depth != Depth::listed || found == workflows.end() || found->second.legs.empty()) {
      return false;
    }
    // It is taken to have had the shape of the next run that was read, or else of the last.
    const Workflow& workflow = found->second;
    auto model = workflow.was_matrix.lower_bound(outcome.created);
    model = model == workflow.was_matrix.end() ? std::prev(model) : model;
    for (const auto& [name, leg] : workflow.legs) {
      if (model->second && outcome.status == Status::passed && leg.last_seen >= model->first) {
        spread.emplace_back(outcome).lane = leg.lane;
      }
    }
    return model->second;
  });
  std::ranges::move(spread, std::back_inserter(outcomes));
}

// No commit or image frees a cluster's GPUs or ends a registry's outage, short of asking for less.
bool changed_relevantly(const Outcome& failure, const Outcome& pass) {
  if (failure.at_fault == "cluster" || failure.at_fault == "external") {
    return pass.gpus > 0 && pass.gpus < failure.gpus;
  }
  return failure.sha != pass.sha || failure.workflow_shas != pass.workflow_shas ||
         !std::ranges::includes(pass.image_digests, failure.image_digests);
}

}  // namespace

std::vector<LaneRecord> group_by_lane(std::vector<Outcome> outcomes) {
  spread_listed_runs_over_legs(outcomes);
  std::vector<Outcome*> order;  // outcomes are too large to sort in place
  order.reserve(outcomes.size());
  for (Outcome& outcome : outcomes) {
    order.push_back(&outcome);
  }
  std::ranges::sort(order, {}, [](const Outcome* outcome) {
    return std::tie(outcome->repository, outcome->lane.name, outcome->created, outcome->run_id, outcome->attempt);
  });

  std::vector<LaneRecord> records;
  for (Outcome* outcome : order) {
    if (records.empty() || records.back().repository != outcome->repository ||
        records.back().lane.name != outcome->lane.name) {
      records.push_back({.repository = outcome->repository});
    }
    records.back().lane = outcome->lane;
    std::vector<LaneRun>& runs = records.back().runs;
    if (runs.empty() || runs.back().last().run_id != outcome->run_id) {
      runs.emplace_back();
    } else if (outcome->carried_over) {
      continue;
    }
    runs.back().attempts.push_back(std::move(*outcome));
  }
  return records;
}

const LaneRecord* find_lane(const std::vector<LaneRecord>& records, std::string_view repository,
                            std::string_view lane) {
  using Key = std::pair<std::string_view, std::string_view>;
  const auto key_of = [](const LaneRecord& record) { return Key{record.repository, record.lane.name}; };
  const auto found = std::ranges::lower_bound(records, Key{repository, lane}, {}, key_of);
  return found != records.end() && key_of(*found) == Key{repository, lane} ? &*found : nullptr;
}

bool precedes(const Outcome& earlier, const Outcome& later) {
  return earlier.run_id != later.run_id &&
         std::tie(earlier.created, earlier.run_id) < std::tie(later.created, later.run_id);
}

Streak streak_of(const Outcome& outcome, const LaneRecord& record) {
  Streak streak;
  bool counting = outcome.status == Status::failed && !outcome.fingerprint.empty();
  if (counting) {
    streak = {.runs = 1, .first_failed_run_id = outcome.run_id, .first_failed = outcome.created};
  }
  for (const LaneRun& run : std::views::reverse(record.runs)) {
    const Outcome& earlier = run.last();
    if (!precedes(earlier, outcome) || !run.is_decided()) {
      continue;
    }
    if (earlier.status == Status::passed) {
      streak.last_passed_run_id = earlier.run_id;
      streak.last_passed = earlier.created;
      return streak;
    }
    if (counting && earlier.fingerprint == outcome.fingerprint) {
      ++*streak.runs;
      streak.first_failed_run_id = earlier.run_id;
      streak.first_failed = earlier.created;
    } else if (counting && earlier.is_obscured()) {
      streak.at_least = true;
    } else {
      counting = false;
    }
  }
  streak.at_least |= counting;
  return streak;
}

Clearances clearances_of(const Outcome& outcome, const LaneRecord& record, Time since) {
  Clearances counts;
  const Outcome* failure = nullptr;
  const auto follow_with = [&](const Outcome& next) {
    if (!next.is_decided()) {
      return;
    }
    const bool is_same = next.status == Status::failed && next.fingerprint == outcome.fingerprint;
    if (failure != nullptr && next.status == Status::passed) {
      if (next.run_id == failure->run_id) {
        ++counts.on_rerun;
      } else if (next.attempt == 1) {  // otherwise an attempt that is not on record came between
        ++(changed_relevantly(*failure, next) ? counts.not_cleared : counts.on_next_run);
      }
    } else if (failure != nullptr && is_same) {
      ++counts.not_cleared;
    }
    failure = is_same ? &next : nullptr;
  };

  std::vector<const Outcome*> own_attempts = {&outcome};
  for (const LaneRun& run : record.runs) {
    for (const Outcome& attempt : run.attempts) {
      if (attempt.run_id == outcome.run_id && attempt.attempt != outcome.attempt) {
        own_attempts.push_back(&attempt);
      } else if (attempt.created >= since && precedes(attempt, outcome)) {
        follow_with(attempt);
      }
    }
  }
  std::ranges::sort(own_attempts, {}, &Outcome::attempt);
  for (const Outcome* attempt : own_attempts) {
    if (!attempt->carried_over) {
      follow_with(*attempt);
    }
  }
  return counts;
}

}  // namespace rca::verdict
