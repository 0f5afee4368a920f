#include "triage/read_attempt.hpp"

#include "evidence/legs.hpp"
#include "github/download.hpp"

#include <algorithm>

namespace rca::triage {
namespace {

// A job over its time limit is listed as cancelled.
bool may_have_failed(evidence::Status status) {
  return status == evidence::Status::failed || status == evidence::Status::cancelled;
}

github::DownloadPlan plan_logs(const std::vector<evidence::Leg>& legs, Reach reach, const Config& config) {
  github::DownloadPlan plan{.artifacts = config.conventions.artifacts, .limits = config.limits};
  for (const evidence::Leg& leg : legs) {
    for (const bundle::Job& job : leg.jobs) {
      if (job.conclusion.empty() || job.conclusion == "skipped") {
        continue;
      }
      plan.job_logs.push_back(job.id);
      if (job.conclusion == "cancelled" || (reach == Reach::everything && job.conclusion != "success")) {
        plan.annotations.push_back(job.id);
      }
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

Reading read_jobs_alone(const github::Attempt& attempt, const Workbench& workbench) {
  bundle::Bundle bundle(workbench.config.limits);
  bundle.add_text("run.json", attempt.record.json);
  bundle.add_text("jobs.json", attempt.job_list.json);
  Reading reading{diagnose_bundle(bundle, workbench)};
  for (report::Result& leg : reading.legs) {  // what was not asked for is not missing
    leg.evidence.gaps.clear();
    leg.diagnosis.gaps.clear();
  }
  return reading;
}

}  // namespace

Reading read_attempt(github::Client& client, const github::Attempt& attempt, Reach reach, const Workbench& workbench,
                     bool keep_shapes) {
  const auto legs = evidence::legs_of(attempt.record.run, attempt.job_list.jobs, workbench.config.conventions);
  if (reach == Reach::failures && std::ranges::none_of(legs, may_have_failed, &evidence::Leg::status)) {
    return read_jobs_alone(attempt, workbench);
  }
  github::Download download = github::download_attempt(client, attempt, plan_logs(legs, reach, workbench.config));
  Reading reading{diagnose_bundle(download.bundle(), workbench, keep_shapes), diagnosis::Depth::logs};
  if (reach != Reach::everything && download.add_annotations(client, jobs_without_cause(reading.legs))) {
    reading.legs = diagnose_bundle(download.bundle(), workbench, keep_shapes);
  }
  reading.incomplete = download.has_passing_gap();
  return reading;
}

void store_reading(history::Store& store, Reading reading, Time created) {
  store.transaction([&] {
    for (report::Result& leg : reading.legs) {
      leg.evidence.run.value().created = created;
      diagnosis::Outcome outcome = outcome_of(leg.evidence, leg.diagnosis, reading.depth);
      outcome.incomplete = reading.incomplete;
      store.put({std::move(outcome), std::move(leg.evidence)});
    }
  });
}

bool lacks_reading(const diagnosis::Outcome& stored, Reach reach) {
  const bool wants_logs = reach != Reach::failures || may_have_failed(stored.status);
  return stored.status == evidence::Status::running ||
         (wants_logs ? stored.depth != diagnosis::Depth::logs || stored.incomplete
                     : stored.depth == diagnosis::Depth::listed);
}

}  // namespace rca::triage
