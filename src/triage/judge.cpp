#include "triage/judge.hpp"

#include "triage/comparer.hpp"
#include "triage/image_check.hpp"
#include "triage/look_back_plan.hpp"
#include "triage/stored_lanes.hpp"
#include "verdict/decide.hpp"

#include <algorithm>

namespace rca::triage {
namespace {

evidence::Evidence stored_or_listed(const history::Store& store, const diagnosis::Outcome& outcome) {
  if (auto evidence = store.evidence(outcome); evidence && evidence->run) {
    evidence->run->repository = outcome.repository;
    evidence->lane = outcome.lane;
    evidence->variant = outcome.variant;
    return std::move(*evidence);
  }
  return {.run = bundle::Run{.id = outcome.run_id,
                             .attempt = outcome.attempt,
                             .repository = outcome.repository,
                             .event = outcome.event,
                             .sha = outcome.sha,
                             .status = outcome.unfinished ? "in_progress" : "completed",
                             .url = outcome.url,
                             .created = outcome.created},
          .lane = outcome.lane,
          .kind = outcome.kind,
          .variant = outcome.variant,
          .status = outcome.status,
          .started = outcome.started,
          .completed = outcome.completed,
          .gaps = {"Only the run list has been read of this run; its jobs and logs are still to be fetched."}};
}

Eligibility eligibility_of(const diagnosis::Outcome& leg, const std::vector<diagnosis::Outcome>& stored,
                           bool is_lasting, bool is_listed) {
  Eligibility eligibility{.is_trusted = leg.variant.empty(), .is_newest = is_listed, .has_ended = true};
  for (const diagnosis::Outcome& other : stored) {
    if (other.lane.workflow != leg.lane.workflow || other.repository != leg.repository) {
      continue;
    }
    if (other.run_id != leg.run_id) {
      const bool counts = other.status != evidence::Status::skipped && other.variant.empty();
      eligibility.is_newest &= !verdict::precedes(leg, other) || !counts;
      continue;
    }
    eligibility.is_newest &= other.attempt <= leg.attempt;
    eligibility.has_ended &=
        other.attempt < leg.attempt || (other.status != evidence::Status::running && !other.unfinished);
    if (other.attempt == leg.attempt && other.lane.name == leg.lane.name) {
      eligibility.is_stored = is_lasting && !lacks_reading(other, Reach::failures);
    }
  }
  return eligibility;
}

}  // namespace

report::Result load_result(const history::Store& store, const diagnosis::Outcome& outcome, const Workbench& workbench) {
  report::Result result{stored_or_listed(store, outcome)};
  result.diagnosis = diagnosis::diagnose(result.evidence, workbench.catalogue, workbench.config.conventions);
  return result;
}

std::vector<evidence::Evidence> recent_passes(const history::Store& store, const diagnosis::Outcome& outcome,
                                              const verdict::LaneRecord& record) {
  std::vector<evidence::Evidence> passes;
  for (const diagnosis::Outcome& pass : passes_before(outcome, record)) {
    passes.push_back(stored_or_listed(store, pass));
  }
  return passes;
}

std::vector<trends::Judged> judge(std::vector<report::Result>& results, const std::vector<verdict::LaneRecord>& lanes,
                                  const Sources& sources, const Workbench& workbench) {
  static const verdict::LaneRecord k_new_lane;
  verdict::Context context{.labels = workbench.config.labels, .look_back_days = workbench.config.look_back_days};
  Comparer comparer(sources, workbench);
  std::vector<trends::Judged> legs;
  for (report::Result& result : results) {
    const auto& run = result.evidence.run;
    context.record = nullptr;
    if (run && sources.looks_back && result.evidence.variant.empty()) {
      const verdict::LaneRecord* record = verdict::find_lane(lanes, run->repository, result.evidence.lane.name);
      context.record = record == nullptr ? &k_new_lane : record;
    }
    context.image = check_image(result, workbench);
    result.decision = verdict::decide(result.evidence, result.diagnosis, context);
    if (context.record != nullptr) {
      comparer.add_changes(result, *context.record);
    }
    if (run) {
      legs.push_back({outcome_of(result.evidence, result.diagnosis, diagnosis::Depth::logs), result.decision});
    }
  }
  return legs;
}

std::vector<Eligibility> eligibilities_of(const std::vector<trends::Judged>& legs, const history::Store& store,
                                          const Strings& repositories, Time from, bool is_listed) {
  const std::vector<diagnosis::Outcome> stored = stored_legs(store, repositories, from);
  std::vector<Eligibility> eligibilities;
  eligibilities.reserve(legs.size());
  for (const trends::Judged& leg : legs) {
    eligibilities.push_back(eligibility_of(leg.outcome, stored, store.is_lasting(), is_listed));
  }
  return eligibilities;
}

void log_advice(const std::vector<trends::Judged>& legs, history::Store& store) {
  store.transaction([&] {
    for (const auto& [leg, decision] : legs) {
      if (leg.status == evidence::Status::failed && decision.verdict && leg.variant.empty()) {
        store.log_advice({leg.repository, leg.run_id, leg.attempt, leg.lane.stored_name(), now(), leg.category,
                          leg.fingerprint, *decision.verdict, decision.rerun.recommended});
      }
    }
  });
}

}  // namespace rca::triage
