#include "diagnose/kubernetes/status_leads.hpp"

#include "diagnose/kubernetes/workload_names.hpp"
#include "diagnose/systems/system.hpp"

namespace rca::diagnose {
namespace {

/// For one object or listing that was handed over by itself, and whose state no signature explains.
std::optional<Lead> lone_object_lead(const IndexedEvidence& run, const Resource& object) {
  const ClusterFacts& cluster = run.evidence.cluster;
  if (run.evidence.status || !cluster.pods.empty() || !cluster.events.empty() || cluster.empty_lists.contains("Pod")) {
    return std::nullopt;
  }
  const Field& state = field_of(object, {"status.phase", "status.state", "columns.STATUS"});
  if ((object.kind.empty() || object.kind == "TrainJob") && state.value == "Failed") {
    return lead_about(run, object, "listed-as-failed", Standing::symptom, {}, state);
  }
  if (object.kind == "PersistentVolumeClaim" && state.value == "Pending") {
    Lead lead = lead_about(run, object, "claim-listed-as-pending", Standing::hint, {}, state);
    lead.is_aside = true;
    return lead;
  }
  return std::nullopt;
}

std::optional<Lead> failed_download(const IndexedEvidence& run, const Resource& job) {
  for (const Condition& condition : conditions_of(job)) {
    if (condition.type == "Failed" && condition.status == "True") {
      return lead_about(run, job, "model-download-job-failed", Standing::symptom, {}, {.at = condition.at});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Lead> status_lead(const IndexedEvidence& run, const Ages& ages, const Resource& resource,
                                const Lead* stated) {
  for (const System& system : systems()) {
    if (auto lead = system.status_lead == nullptr ? std::nullopt : system.status_lead(run, ages, resource, stated)) {
      return lead;
    }
  }
  if (std::optional<Lead> lead = stated == nullptr ? lone_object_lead(run, resource) : std::nullopt) {
    return lead;
  }
  const bool is_unexplained = stated == nullptr || is_signature(stated, "job-backoff-limit");
  return resource.kind == "Job" && is_model_download(resource.name) && is_unexplained ? failed_download(run, resource)
                                                                                      : std::nullopt;
}

}  // namespace rca::diagnose
