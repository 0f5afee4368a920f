#include "diagnose/systems/kueue_cohorts.hpp"
#include "diagnose/systems/system.hpp"

#include <algorithm>

namespace rca::diagnose {
namespace {

/// Nothing resumes such a job. One that has an owner is queued through that.
bool is_suspended_without_queue(const IndexedEvidence& run, const Resource& job) {
  const bool is_queueable = job.kind == "PyTorchJob" || job.kind == "TrainJob" || job.kind.starts_with("Ray");
  if (!is_queueable || job.api_version.empty() ||
      field_of(job, {"spec.suspend", "spec.runPolicy.suspend"}).value != "true" ||
      job.labels.contains("kueue.x-k8s.io/queue-name") || !fields_like(job, "metadata.ownerReferences.").empty() ||
      text_of(job, "metadata.creationTimestamp").empty()) {
    return false;
  }
  return std::ranges::none_of(resources_of(run, "Workload"),
                              [&](const Resource* workload) { return contains(workload->name, job.name); });
}

std::optional<Observation> observe_kueue(const IndexedEvidence& run, const Ages& /*ages*/, const Resource& resource,
                                         const Observation* stated) {
  if (is_suspended_without_queue(run, resource)) {
    return observed_in(run, resource, "job-has-no-queue-label", Ending::failed, {},
                       field_of(resource, {"spec.suspend", "spec.runPolicy.suspend"}));
  }
  if (resource.kind == "ClusterQueue" && stated == nullptr && number_of(resource, "status.pendingWorkloads") > 0) {
    const std::string& cohort = field_of(resource, {"spec.cohortName", "spec.cohort"}).value;
    return observed_in(run, resource, cohort.empty() ? "kueue-waiting-without-cohort" : "kueue-waiting-in-cohort",
                       Ending::none, {{"cohort", cohort}}, field_of(resource, {"status.pendingWorkloads"}));
  }
  return std::nullopt;
}

}  // namespace

System kueue() {
  return {.name = "Kueue",
          .controller = "kueue-controller-manager",
          .kinds = {"Workload"},
          .makes_pods = false,
          .observe_status = observe_kueue,
          .observe_further = observe_cohorts};
}

}  // namespace rca::diagnose
