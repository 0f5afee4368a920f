#include "diagnose/systems/system.hpp"

#include <algorithm>

namespace rca::diagnose {
namespace {

bool is_nvcres(const Resource& object) {
  return object.api_version.starts_with("nvcre.nvidia.com");
}

/// Its events only repeat its conditions' transitions, so once it has a state they are all history.
bool has_outdated_events(const Resource& object) {
  return is_nvcres(object) && std::ranges::count(conditions_of(object), "True", &Condition::status) > 0;
}

std::string lack_for_stall_detection(const Resource& job) {
  return text_of(job, "spec.stallMultiplier").empty()          ? "stallMultiplier is not set"
         : fields_like(job, "spec.goodputMeasurement").empty() ? "it has no goodputMeasurement"
                                                               : "";
}

std::optional<Observation> observe_nvcre(const IndexedEvidence& run, const Ages& ages, const Resource& object,
                                         const Observation* stated) {
  if (!is_nvcres(object) || stated != nullptr) {
    return std::nullopt;
  }
  if (const Condition* going = true_condition(object, "InProgress")) {
    const Field shown{.at = going->at};
    if (const std::string lack = lack_for_stall_detection(object); object.kind == "Job" && !lack.empty()) {
      return observed_in(run, object, "nvcre-stall-detection-off", Ending::none, {{"lack", lack}}, shown);
    }
    if (object.kind == "Workflow" && !text_of(object, "metadata.deletionTimestamp").empty()) {
      return observed_in(run, object, "nvcre-workflow-draining", Ending::none, {},
                         field_of(object, {"metadata.deletionTimestamp"}));
    }
    const bool has_job = going->reason.starts_with("Job") || !fields_like(object, "status.", ".jobRef.name").empty() ||
                         number_of(object, "status.orchestration.completedIterations") > 0;
    if (object.kind == "Workflow" && !has_job && !ages.is_within(object, k_usual_start)) {
      return observed_in(run, object, "nvcre-workflow-has-no-job", Ending::failed, {}, shown);
    }
  }
  if (true_condition(object, "Complete") != nullptr) {
    return std::nullopt;
  }
  if (object.kind == "GoodputMeasurement" && number_of(object, "status.avgStepTimeSec").value_or(0) <= 0) {
    return observed_in(run, object, "nvcre-no-step-time", Ending::none);
  }
  if (object.kind == "BandwidthMeasurement" && fields_like(object, "status.results.").empty()) {
    return observed_in(run, object, "nvcre-results-not-yet-in", Ending::none);
  }
  return std::nullopt;
}

}  // namespace

System nvcre() {
  return {.name = "NVCRE",
          .controller = "nvcre-manager",
          .kinds = {"Certification", "WorkloadRun"},
          .makes_pods = false,
          .benchmark_kind = "Certification",
          .observe_status = observe_nvcre,
          .has_outdated_events = has_outdated_events};
}

}  // namespace rca::diagnose
