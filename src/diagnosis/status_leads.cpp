#include "diagnosis/status_leads.hpp"

#include "diagnosis/workload_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnosis {
namespace {

// AIPerf's defaults. It publishes the error rate in percent, and keeps its threshold as a fraction.
constexpr double k_most_failed_fraction = 0.05;
constexpr Seconds k_longest_silence(30);
constexpr Seconds k_longest_pending(60);

constexpr Seconds k_ray_start(600);
constexpr std::string_view k_nvcre_group = "nvcre.nvidia.com";

bool is_signature(const Lead* lead, std::string_view id) {
  return lead != nullptr && lead->signature->id == id;
}

const evidence::Field& live_metric(const Resource& job, std::string_view name) {
  return field_of(job, {fmt::format("status.liveMetrics.metrics.{}", name)});
}

bool is_positive(const evidence::Field* field) {
  return parse_quantity(field->value).value_or(0) > 0;
}

std::optional<Lead> high_error_rate(const Case& run, const Resource& job) {
  const evidence::Field& rate = live_metric(job, "request_error_rate");
  const double percent = std::min(parse_quantity(rate.value).value_or(0), 100.0);
  if (percent / 100 <= k_most_failed_fraction) {
    return std::nullopt;
  }
  // request_count leaves out the failed requests, so it is not the whole.
  const evidence::Field& completed = live_metric(job, "completed_request_count");
  const double total = parse_quantity(completed.value).value_or(0);
  Lead lead = lead_about(run, job, "aiperf-error-rate-high", Standing::downstream,
                         {{"rate", fmt::format("{:.3g}%", percent)},
                          {"counts", total > 0 ? fmt::format("{:.0f} of {:.0f}", total * percent / 100, total) : ""},
                          {"threshold", fmt::format("{:g}%", k_most_failed_fraction * 100)}},
                         rate);
  lead.cite(completed.at);
  return lead;
}

/// Throughput alone reads zero between the windows of a healthy run.
std::optional<Lead> silent_benchmark(const Case& run, const Ages& ages, const Resource& job) {
  std::vector<const evidence::Field*> signals = fields_like(job, "status.phases.", ".requestsCompleted");
  signals.insert(signals.end(),
                 {&live_metric(job, "request_throughput"), &live_metric(job, "completed_request_count"),
                  &live_metric(job, "request_count"), &field_of(job, {"status.requestsCompleted", "columns.DONE"}),
                  &field_of(job, {"status.requestsPerSecond", "columns.QPS"})});
  // A table's figures leave out the warm-up.
  const bool shows_metrics =
      !job.api_version.empty() || (job.fields.contains("columns.DONE") && text_of(job, "columns.STAGE") != "warmup");
  if (!shows_metrics || std::ranges::any_of(signals, is_positive)) {
    return std::nullopt;
  }
  const bool looks_new = !run.evidence.status && !text_of(job, "metadata.creationTimestamp").empty() &&
                         fields_like(job, "status.liveMetrics.").empty() && ages.at_least(job) <= k_longest_silence;
  if (looks_new || ages.is_within(job, k_longest_silence)) {
    return lead_about(run, job, "aiperf-no-requests-yet", Standing::hint, {}, field_of(job, {"status.phase"}));
  }
  Lead lead = lead_about(run, job, "aiperf-stalled", Standing::symptom, {}, field_of(job, {"status.phase"}));
  for (const evidence::Field* signal : signals) {
    lead.cite(signal->at);
  }
  if (ages.at_least(job) <= k_longest_silence) {
    lead.gaps.push_back(fmt::format("nothing shows how long {} has run; silence is usual in its first {}", job.name,
                                    format_duration(k_longest_silence)));
  }
  return lead;
}

std::optional<Lead> benchmark_lead(const Case& run, const Ages& ages, const Resource& job) {
  const evidence::Field& phase = field_of(job, {"status.phase"});
  if (phase.value == "Pending" && ages.at_least(job) > k_longest_pending) {
    return lead_about(run, job, "aiperf-stuck-pending", Standing::victim,
                      {{"age", format_duration(ages.at_least(job))}}, phase);
  }
  std::optional<Lead> lead = high_error_rate(run, job);
  return !lead && phase.value == "Running" ? silent_benchmark(run, ages, job) : lead;
}

std::string lack_for_stall_detection(const Resource& job) {
  return text_of(job, "spec.stallMultiplier").empty()          ? "stallMultiplier is not set"
         : fields_like(job, "spec.goodputMeasurement").empty() ? "it has no goodputMeasurement"
                                                               : "";
}

/// For an object whose conditions show nothing wrong.
std::optional<Lead> nvcre_lead(const Case& run, const Ages& ages, const Resource& object) {
  if (const evidence::Condition* going = true_condition(object, "InProgress")) {
    const evidence::Field shown{.at = going->at};
    if (const std::string lack = lack_for_stall_detection(object); object.kind == "Job" && !lack.empty()) {
      return lead_about(run, object, "nvcre-stall-detection-off", Standing::hint, {{"lack", lack}}, shown);
    }
    if (object.kind == "Workflow" && !text_of(object, "metadata.deletionTimestamp").empty()) {
      return lead_about(run, object, "nvcre-workflow-draining", Standing::hint, {},
                        field_of(object, {"metadata.deletionTimestamp"}));
    }
    const bool has_job = going->reason.starts_with("Job") || !fields_like(object, "status.", ".jobRef.name").empty() ||
                         number_of(object, "status.orchestration.completedIterations") > 0;
    if (object.kind == "Workflow" && !has_job && !ages.is_within(object, k_usual_start)) {
      return lead_about(run, object, "nvcre-workflow-has-no-job", Standing::symptom, {}, shown);
    }
  }
  if (true_condition(object, "Complete") != nullptr) {
    return std::nullopt;
  }
  if (object.kind == "GoodputMeasurement" && number_of(object, "status.avgStepTimeSec").value_or(0) <= 0) {
    return lead_about(run, object, "nvcre-no-step-time", Standing::hint);
  }
  if (object.kind == "BandwidthMeasurement" && fields_like(object, "status.results.").empty()) {
    return lead_about(run, object, "nvcre-results-not-yet-in", Standing::hint);
  }
  return std::nullopt;
}

/// Nothing resumes such a job. One that has an owner is queued through that.
bool is_suspended_without_queue(const Case& run, const Resource& job) {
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

std::optional<Lead> ray_cluster_lead(const Case& run, const Ages& ages, const Resource& cluster, const Lead* stated) {
  const evidence::Field& state = field_of(cluster, {"status.state"});
  const Seconds age = ages.at_least(cluster);
  if (to_lower(state.value) == "failed" && age > k_ray_start && (stated == nullptr || stated->signature->expected)) {
    return lead_about(run, cluster, "ray-cluster-stays-failed", Standing::symptom, {{"age", format_duration(age)}},
                      state);
  }
  if (cluster.fields.contains("columns.STATUS") && state.value.empty() && age > k_ray_start && stated == nullptr &&
      run.evidence.cluster.pods.empty()) {
    return lead_about(run, cluster, "ray-cluster-never-ready", Standing::symptom, {{"age", format_duration(age)}});
  }
  // KubeRay writes both conditions before it sees the head pod that it has just created.
  const auto provisioning =
      std::ranges::find(cluster.conditions, "RayClusterPodsProvisioning", &evidence::Condition::reason);
  const bool looks_new = !run.evidence.status && provisioning != cluster.conditions.end() && age <= k_usual_start;
  if (is_signature(stated, "ray-cluster-has-no-pods") && (looks_new || ages.is_within(cluster, k_usual_start))) {
    return lead_about(run, cluster, "ray-cluster-starting", Standing::hint, {},
                      {.at = looks_new ? provisioning->at : state.at});
  }
  return std::nullopt;
}

/// For one object or listing that was handed over by itself, and whose state no signature explains.
std::optional<Lead> lone_object_lead(const Case& run, const Resource& object) {
  const evidence::ClusterFacts& cluster = run.evidence.cluster;
  if (run.evidence.status || !cluster.pods.empty() || !cluster.events.empty() || cluster.empty_lists.contains("Pod")) {
    return std::nullopt;
  }
  const evidence::Field& state = field_of(object, {"status.phase", "status.state", "columns.STATUS"});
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

std::optional<Lead> failed_download(const Case& run, const Resource& job) {
  for (const evidence::Condition& condition : conditions_of(job)) {
    if (condition.type == "Failed" && condition.status == "True") {
      return lead_about(run, job, "model-download-job-failed", Standing::symptom, {}, {.at = condition.at});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Lead> status_lead(const Case& run, const Ages& ages, const Resource& resource, const Lead* stated) {
  if (resource.kind == "AIPerfJob") {
    return benchmark_lead(run, ages, resource);
  }
  if (resource.api_version.starts_with(k_nvcre_group)) {
    return stated == nullptr ? nvcre_lead(run, ages, resource) : std::nullopt;
  }
  if (is_suspended_without_queue(run, resource)) {
    return lead_about(run, resource, "job-has-no-queue-label", Standing::proven, {},
                      field_of(resource, {"spec.suspend", "spec.runPolicy.suspend"}));
  }
  if (resource.kind == "RayCluster") {
    return ray_cluster_lead(run, ages, resource, stated);
  }
  if (is_signature(stated, "dynamo-not-ready") && !run.evidence.status && ages.is_within(resource, k_usual_start)) {
    return lead_about(run, resource, "resource-just-created", Standing::hint);
  }
  if (std::optional<Lead> lead = stated == nullptr ? lone_object_lead(run, resource) : std::nullopt) {
    return lead;
  }
  if (resource.kind == "ClusterQueue" && stated == nullptr && number_of(resource, "status.pendingWorkloads") > 0) {
    const std::string& cohort = field_of(resource, {"spec.cohortName", "spec.cohort"}).value;
    return lead_about(run, resource, cohort.empty() ? "kueue-waiting-without-cohort" : "kueue-waiting-in-cohort",
                      Standing::hint, {{"cohort", cohort}}, field_of(resource, {"status.pendingWorkloads"}));
  }
  const bool is_unexplained = stated == nullptr || is_signature(stated, "job-backoff-limit");
  return resource.kind == "Job" && is_model_download(resource.name) && is_unexplained ? failed_download(run, resource)
                                                                                      : std::nullopt;
}

}  // namespace rca::diagnosis
