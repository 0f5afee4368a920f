#include "triage/look_back_plan.hpp"

#include "trends/manual_runs.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace rca::triage {
namespace {

using diagnosis::Outcome;

/// All stored legs of all attempts of one run, by rising attempt.
using RunOutcomes = std::span<const Outcome>;

std::vector<RunOutcomes> runs_newest_first(const std::vector<Outcome>& stored) {
  std::vector<RunOutcomes> runs;
  for (auto start = stored.begin(); start != stored.end();) {
    const auto end = std::find_if(start, stored.end(), [&](const Outcome& outcome) {
      return outcome.run_id != start->run_id || outcome.repository != start->repository;
    });
    runs.emplace_back(start, end);
    start = end;
  }
  std::ranges::stable_sort(runs, std::greater{}, [](RunOutcomes run) { return run.front().created; });
  return runs;
}

Want want_of(const Outcome& outcome, Reach reach = Reach::failures) {
  return {outcome.repository, outcome.run_id, outcome.attempt, outcome.created, reach};
}

bool is_trusted_from_list(const Outcome& outcome) {
  return outcome.status == evidence::Status::passed || outcome.status == evidence::Status::skipped;
}

/// One want for each attempt, so that its artifacts are downloaded once.
void add_log_want(std::vector<Want>& wants, const Outcome& leg) {
  auto want = std::ranges::find_if(wants, [&](const Want& other) {
    return other.run_id == leg.run_id && other.attempt == leg.attempt && other.reach == Reach::logs;
  });
  if (want == wants.end()) {
    want = wants.insert(want, want_of(leg, Reach::logs));
  }
  add_once(want->jobs, leg.job);
}

void add_last_attempt(std::vector<Want>& wants, RunOutcomes run) {
  const auto lacks = [&](const Outcome& leg) {
    return leg.attempt == run.back().attempt && lacks_reading(leg, Reach::failures);
  };
  if (std::ranges::any_of(run, lacks)) {
    wants.push_back(want_of(run.back()));
  }
}

// The run list shows the last attempt alone, so the earlier ones may have no outcome at all.
void add_earlier_attempts(std::vector<Want>& wants, RunOutcomes run) {
  constexpr int k_most_reruns = 50;  // GitHub's limit
  for (int attempt = std::min(run.back().attempt - 1, k_most_reruns); attempt >= 1; --attempt) {
    const auto legs = std::ranges::equal_range(run, attempt, {}, &Outcome::attempt);
    if (legs.empty() ||
        std::ranges::any_of(legs, [](const Outcome& leg) { return lacks_reading(leg, Reach::failures); })) {
      wants.emplace_back(want_of(run.back())).attempt = attempt;
    }
  }
}

void add_failures(std::vector<Want>& wants, RunOutcomes run) {
  // Only its log tells whether a green dispatch counts.
  if (run.back().depth != diagnosis::Depth::listed || !is_trusted_from_list(run.back()) || !run.back().is_scheduled()) {
    add_last_attempt(wants, run);
  }
  add_earlier_attempts(wants, run);
}

const Outcome* decided_before(const Outcome& outcome, const verdict::LaneRecord& record) {
  for (const verdict::LaneRun& run : std::views::reverse(record.runs)) {
    if (run.is_decided() && verdict::precedes(run.last(), outcome)) {
      return &run.last();
    }
  }
  return nullptr;
}

}  // namespace

RunFilter created_in(Period period) {
  return [period](RunOutcomes run) { return period.holds(run.front().created); };
}

RunFilter going_in(Period period) {
  return [period](RunOutcomes run) {
    return std::ranges::any_of(run, [&](const Outcome& leg) {
      const bool is_going =
          leg.attempt == run.back().attempt && (leg.unfinished || leg.status == evidence::Status::running);
      return is_going || period.holds(leg.created) || leg.completed >= period.from;
    });
  };
}

std::vector<Want> want_schedules(const std::vector<Outcome>& stored) {
  std::vector<Want> wants;
  for (const Outcome* leg : trends::scheduled_runs_to_compare(stored)) {
    add_log_want(wants, *leg);
  }
  return wants;
}

std::vector<Want> want_runs(const std::vector<Outcome>& stored, const RunFilter& filter) {
  std::vector<RunOutcomes> runs = runs_newest_first(stored);
  std::erase_if(runs, [&](RunOutcomes run) { return !filter(run); });
  std::ranges::stable_partition(runs, [](RunOutcomes run) { return !std::ranges::all_of(run, is_trusted_from_list); });
  std::ranges::stable_partition(runs, [](RunOutcomes run) { return run.front().is_scheduled(); });
  std::vector<Want> wants;
  for (const RunOutcomes run : runs) {
    add_last_attempt(wants, run);
  }
  for (const RunOutcomes run : runs) {
    add_earlier_attempts(wants, run);
  }
  return wants;
}

std::vector<Want> want_failures(const std::vector<Outcome>& stored) {
  std::vector<Want> wants;
  for (const RunOutcomes run : runs_newest_first(stored)) {
    add_failures(wants, run);
  }
  return wants;
}

std::vector<Want> want_context(const std::vector<Outcome>& stored, const std::vector<Outcome>& reported) {
  const std::vector<verdict::LaneRecord> lanes = verdict::group_by_lane(stored);
  std::set<std::pair<std::string, std::string>> failing_workflows;
  std::vector<Want> wants;
  for (const Outcome& leg : reported) {
    if (!leg.variant.empty()) {
      continue;
    }
    const verdict::LaneRecord* record = verdict::find_lane(lanes, leg.repository, leg.lane.name);
    if (leg.status == evidence::Status::failed) {
      failing_workflows.emplace(leg.repository, leg.lane.workflow);
      for (const Outcome& pass : record == nullptr ? std::vector<Outcome>{} : passes_before(leg, *record)) {
        if (lacks_reading(pass, Reach::logs)) {
          add_log_want(wants, pass);
        }
      }
    } else if (const Outcome* before = record == nullptr ? nullptr : decided_before(leg, *record);
               before != nullptr && !is_trusted_from_list(*before) && lacks_reading(*before, Reach::failures)) {
      wants.push_back(want_of(*before));
    }
  }
  for (const RunOutcomes run : runs_newest_first(stored)) {
    if (failing_workflows.contains({run.front().repository, run.front().lane.workflow})) {
      add_failures(wants, run);
    }
  }
  // A want of a pass's log covers one of the same attempt's failures.
  const std::vector<Want> all = wants;
  std::erase_if(wants, [&](const Want& want) {
    return want.reach == Reach::failures && std::ranges::any_of(all, [&](const Want& other) {
             return other.reach == Reach::logs && other.run_id == want.run_id && other.attempt == want.attempt;
           });
  });
  std::ranges::stable_sort(wants, std::greater{}, &Want::created);
  return wants;
}

std::vector<Outcome> last_attempts(const std::vector<Outcome>& stored, const RunFilter& filter) {
  std::vector<Outcome> legs;
  for (const RunOutcomes run : runs_newest_first(stored)) {
    if (filter(run)) {
      std::ranges::copy(std::ranges::equal_range(run, run.back().attempt, {}, &Outcome::attempt),
                        std::back_inserter(legs));
    }
  }
  return legs;
}

std::vector<Outcome> passes_before(const Outcome& outcome, const verdict::LaneRecord& record) {
  std::vector<Outcome> passes;
  for (const verdict::LaneRun& run : std::views::reverse(record.runs)) {
    if (passes.size() < k_recent_passes && run.last().status == evidence::Status::passed &&
        verdict::precedes(run.last(), outcome)) {
      passes.push_back(run.last());
    }
  }
  return passes;
}

}  // namespace rca::triage
