#include "diagnose/review.hpp"

#include "diagnose/kubernetes/operators.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnose {
namespace {

std::string problem_of(const StuckPod& stuck) {
  const Pod& pod = *stuck.pod;
  if (!pod.reason.empty()) {
    return pod.reason;
  }
  if (stuck.stage == Stage::scheduling) {
    return last_event(stuck.events, "FailedScheduling") != nullptr || !pod.conditions.empty() ? "Unschedulable"
                                                                                              : "Pending";
  }
  if (stuck.container != nullptr && !stuck.container->state.reason.empty()) {
    return stuck.container->state.reason;
  }
  switch (stuck.stage) {
    case Stage::admission: return "SchedulingGated";
    case Stage::init: return "Init not finished";
    case Stage::unready: return "Not ready";
    default: return pod.status.empty() || pod.status == "Running" ? "Restarting" : pod.status;
  }
}

std::vector<PodProblem> problem_map(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods) {
  std::vector<PodProblem> problems;
  problems.reserve(stuck_pods.size());
  for (const StuckPod& stuck : stuck_pods) {
    problems.push_back(
        {stuck.pod->name, stuck.pod->ns, stuck.container == nullptr ? "" : stuck.container->name, problem_of(stuck)});
  }
  for (const Pod& pod : run.evidence.cluster.pods) {
    for (const Container& container : pod.containers) {
      if (container.last_state.reason == "OOMKilled") {
        problems.push_back({pod.name, pod.ns, container.name, "OOMKilled (previous)"});
      }
    }
  }
  std::ranges::stable_sort(problems, {}, &PodProblem::pod);
  return problems;
}

Strings what_was_checked(const Evidence& evidence) {
  const ClusterFacts& cluster = evidence.cluster;
  const auto read_steps = std::ranges::count_if(evidence.steps, [](const Step& step) { return !step.file.empty(); });
  Strings checked;
  const std::size_t objects =
      std::ranges::count_if(cluster.resources, [](const Resource& it) { return it.kind != "Collection"; });
  for (const auto& [count, noun] :
       std::initializer_list<std::pair<std::int64_t, const char*>>{{read_steps, "job step"},
                                                                   {evidence.annotations.size(), "annotation"},
                                                                   {cluster.pods.size(), "pod"},
                                                                   {evidence.logs.size(), "log"},
                                                                   {cluster.events.size(), "event"},
                                                                   {cluster.nodes.size(), "node"},
                                                                   {objects, "other object"}}) {
    add_once(checked, count == 0 ? "" : plural(count, noun));
  }
  add_once(checked, evidence.images.file.empty() ? "" : "the guide's image list");
  return checked;
}

/// Only what the evidence excludes, never what it merely does not show.
Strings what_is_ruled_out(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods, const Finding& cause) {
  const auto& pods = run.evidence.cluster.pods;
  Strings ruled_out;
  const auto unless = [&](std::string_view category_start, bool holds, std::string sentence) {
    if (holds && !std::ranges::all_of(pods, belongs_to_operator) && !cause.category.starts_with(category_start)) {
      ruled_out.push_back(std::move(sentence));
    }
  };
  const auto all_past = [&](Stage stage) {
    return std::ranges::all_of(stuck_pods, [&](const StuckPod& it) { return it.stage > stage; });
  };
  unless("scheduling", all_past(Stage::scheduling), "Scheduling: every pod that exists has a node.");
  unless("storage", all_past(Stage::sandbox), "Claims and mounts: every pod got its volumes.");
  unless("image",
         all_past(Stage::image) &&
             std::ranges::none_of(stuck_pods, [](const StuckPod& it) { return it.stage == Stage::init; }),
         "Image pulls: every pod got its images.");
  unless("crash",
         std::ranges::all_of(pods, [](const Pod& pod) { return pod.restarts == 0; }) &&
             std::ranges::none_of(stuck_pods, [](const StuckPod& it) { return it.stage == Stage::crashed; }),
         "Crash loops: no container failed or restarted.");

  const Pod* culprit = run.pod(cause.pod, cause.ns);
  const bool was_not_memory = std::ranges::any_of(stuck_pods, [&](const StuckPod& it) {
    const auto* ending = it.pod == culprit && it.container != nullptr ? last_ending(*it.container) : nullptr;
    return ending != nullptr && ending->reason != "OOMKilled" && ending->exit_code != 137;
  });
  unless("crash.oom-host", was_not_memory, "A kill of the container for host memory: it ended in another way.");
  if (culprit != nullptr && !culprit->owner.empty() && !culprit->ready.value_or(true)) {
    const auto twin = std::ranges::find_if(pods, [&](const Pod& pod) {
      return pod.owner == culprit->owner && pod.owner.starts_with("ReplicaSet/") && pod.ready.value_or(false);
    });
    if (twin != pods.end()) {
      ruled_out.push_back(
          fmt::format("An image or settings that can never start: the identical pod {} is Ready.", twin->name));
    }
  }
  return ruled_out;
}

}  // namespace

void review(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods, Diagnosis& diagnosis) {
  diagnosis.pod_problems = problem_map(run, stuck_pods);
  diagnosis.checked = what_was_checked(run.evidence);
  const auto has_passed = [](const LayerCheck& layer) { return layer.state == LayerCheck::State::passed; };
  if (diagnosis.cause) {
    diagnosis.ruled_out = what_is_ruled_out(run, stuck_pods, *diagnosis.cause);
    diagnosis.safe_to_continue = false;
  } else if (diagnosis.status == Status::passed ||
             (run.evidence.gaps.empty() && stuck_pods.empty() && diagnosis.others.empty() &&
              std::ranges::any_of(diagnosis.checklist, has_passed))) {
    diagnosis.safe_to_continue = true;
  }
}

}  // namespace rca::diagnose
