#include "diagnose/kubernetes/statuses.hpp"

#include "diagnose/kubernetes/workload_names.hpp"
#include "diagnose/systems/system.hpp"

namespace rca::diagnose {
namespace {

/// For one object or listing that was handed over by itself, and whose state no signature explains.
std::optional<Observation> observe_lone_object(const IndexedEvidence& run, const Resource& object) {
  const ClusterFacts& cluster = run.evidence.cluster;
  if (run.evidence.status || !cluster.pods.empty() || !cluster.events.empty() || cluster.empty_lists.contains("Pod")) {
    return std::nullopt;
  }
  const Field& state = field_of(object, {"status.phase", "status.state", "columns.STATUS"});
  if ((object.kind.empty() || object.kind == "TrainJob") && state.value == "Failed") {
    return observed_in(run, object, "listed-as-failed", Ending::failed, {}, state);
  }
  if (object.kind == "PersistentVolumeClaim" && state.value == "Pending") {
    Observation seen = observed_in(run, object, "claim-listed-as-pending", Ending::none, {}, state);
    seen.is_notable = true;
    return seen;
  }
  return std::nullopt;
}

std::optional<Observation> failed_download(const IndexedEvidence& run, const Resource& job) {
  for (const Condition& condition : conditions_of(job)) {
    if (condition.type == "Failed" && condition.status == "True") {
      return observed_in(run, job, "model-download-job-failed", Ending::failed, {}, {.at = condition.at});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Observation> observe_status(const IndexedEvidence& run, const Ages& ages, const Resource& resource,
                                          const Observation* stated) {
  for (const System& system : systems()) {
    if (auto seen =
            system.observe_status == nullptr ? std::nullopt : system.observe_status(run, ages, resource, stated)) {
      return seen;
    }
  }
  if (std::optional<Observation> seen = stated == nullptr ? observe_lone_object(run, resource) : std::nullopt) {
    return seen;
  }
  const bool is_unexplained = stated == nullptr || is_signature(stated, "job-backoff-limit");
  return resource.kind == "Job" && is_model_download(resource.name) && is_unexplained ? failed_download(run, resource)
                                                                                      : std::nullopt;
}

}  // namespace rca::diagnose
