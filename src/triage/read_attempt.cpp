#include "triage/read_attempt.hpp"

#include "evidence/legs.hpp"
#include "github/download.hpp"

#include <algorithm>

namespace rca::triage {
namespace {

using evidence::LegKind;
using evidence::Status;

bool needs_log(LegKind kind, Status status, std::string_view event, Reach reach) {
  if (status == Status::skipped || status == Status::running) {
    return false;
  }
  if (evidence::may_have_failed(status) || reach == Reach::logs) {
    return true;
  }
  return kind != LegKind::support && (reach == Reach::everything || event != "schedule");
}

github::DownloadPlan plan_logs(const std::vector<evidence::Leg>& legs, const bundle::Run& run, Reach reach,
                               const Strings& jobs, const Config& config) {
  const auto is_there = [&](const std::string& name) {
    return std::ranges::any_of(legs, [&](const evidence::Leg& leg) { return leg.job && leg.job->name == name; });
  };
  const bool is_narrowed = !jobs.empty() && std::ranges::all_of(jobs, is_there);
  github::DownloadPlan plan{.artifacts = config.conventions.artifacts, .limits = config.limits};
  for (const evidence::Leg& leg : legs) {
    const bool is_left_out = leg.job && is_narrowed && std::ranges::count(jobs, leg.job->name) == 0;
    if (!leg.job || !needs_log(leg.kind, leg.status, run.event, is_left_out ? Reach::failures : reach)) {
      continue;
    }
    plan.job_logs.push_back(leg.job->id);
    if (leg.job->conclusion == "cancelled" || (reach == Reach::everything && leg.status != Status::passed)) {
      plan.annotations.push_back(leg.job->id);
    }
  }
  return plan;
}

std::vector<std::int64_t> jobs_without_cause(const std::vector<report::Result>& legs) {
  std::vector<std::int64_t> jobs;
  for (const report::Result& leg : legs) {
    if (leg.diagnosis.cause && leg.diagnosis.cause->role != signatures::Role::cause) {
      jobs.insert(jobs.end(), leg.evidence.job_ids.begin(), leg.evidence.job_ids.end());
    }
  }
  return jobs;
}

Reading reading_of(std::vector<report::Result> results, const std::vector<std::int64_t>& read_jobs) {
  Reading reading;
  for (report::Result& result : results) {
    const std::vector<std::int64_t>& own = result.evidence.job_ids;
    const bool has_all =
        own.empty() ? result.diagnosis.status != Status::running : std::ranges::count(read_jobs, own.front()) > 0;
    if (!has_all) {  // what was not asked for is not missing
      std::erase_if(result.evidence.gaps, [](const std::string& gap) { return !gap.starts_with("the job '"); });
      result.diagnosis.gaps = result.evidence.gaps;
    }
    reading.legs.push_back({std::move(result), has_all ? diagnosis::Depth::logs : diagnosis::Depth::jobs});
  }
  return reading;
}

}  // namespace

Reading read_attempt(github::Client& client, const github::Attempt& attempt, Reach reach, const Strings& jobs,
                     const Workbench& workbench, bool keep_shapes) {
  const bundle::Run& run = attempt.record.run;
  const auto legs = evidence::legs_of(run, attempt.job_list.jobs, workbench.config.conventions);
  const github::DownloadPlan plan = plan_logs(legs, run, reach, jobs, workbench.config);
  if (plan.job_logs.empty() && reach != Reach::everything) {
    bundle::Bundle bundle(workbench.config.limits);
    bundle.add_text("run.json", attempt.record.json);
    bundle.add_text("jobs.json", attempt.job_list.json);
    return reading_of(diagnose_legs(bundle, workbench), {});
  }
  github::Download download = github::download_attempt(client, attempt, plan);
  std::vector<report::Result> results = diagnose_legs(download.bundle(), workbench, keep_shapes);
  if (reach != Reach::everything && download.add_annotations(client, jobs_without_cause(results))) {
    results = diagnose_legs(download.bundle(), workbench, keep_shapes);
  }
  Reading reading = reading_of(std::move(results), plan.job_logs);
  reading.incomplete = download.has_passing_gap();
  return reading;
}

void store_legs(history::Store& store, Reading reading, Time created) {
  store.transaction([&] {
    for (auto& [result, depth] : reading.legs) {
      result.evidence.run.value().created = created;
      diagnosis::Outcome outcome = outcome_of(result.evidence, result.diagnosis, depth);
      outcome.incomplete = reading.incomplete && depth == diagnosis::Depth::logs;
      store.put({std::move(outcome), std::move(result.evidence)});
    }
  });
}

void store_attempt(history::Store& store, Reading reading, Time created) {
  const bundle::Run run = reading.legs.front().result.evidence.run.value();
  const auto lane_name = [](const Reading::Leg& leg) { return leg.result.evidence.lane.name; };
  store.transaction([&] {
    for (const diagnosis::Outcome& old : store.outcomes({.repository = run.repository, .run_id = run.id})) {
      if (old.attempt == run.attempt && std::ranges::count(reading.legs, old.lane.name, lane_name) == 0) {
        store.remove(old);
      }
    }
    store_legs(store, std::move(reading), created);
  });
}

bool lacks_reading(const diagnosis::Outcome& stored, Reach reach) {
  // The first release joined a run's jobs, and knew of no variants.
  const bool is_of_first_release = stored.workflow_id == 0;
  if (stored.depth == diagnosis::Depth::listed || stored.status == Status::running || stored.unfinished ||
      is_of_first_release) {
    return true;
  }
  return needs_log(stored.kind, stored.status, stored.event, reach) &&
         (stored.depth != diagnosis::Depth::logs || stored.incomplete);
}

}  // namespace rca::triage
