#include "diagnosis/review.hpp"

#include "diagnosis/operators.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnosis {
namespace {

using evidence::Container;
using evidence::Pod;

std::string problem_of(const Trouble& trouble) {
  const Pod& pod = *trouble.pod;
  if (!pod.reason.empty()) {
    return pod.reason;
  }
  if (trouble.stage == Stage::scheduling) {
    return last_event(trouble.events, "FailedScheduling") != nullptr || !pod.conditions.empty() ? "Unschedulable"
                                                                                                : "Pending";
  }
  if (trouble.container != nullptr && !trouble.container->state.reason.empty()) {
    return trouble.container->state.reason;
  }
  switch (trouble.stage) {
    case Stage::admission: return "SchedulingGated";
    case Stage::init: return "Init not finished";
    case Stage::unready: return "Not ready";
    default: return pod.status.empty() || pod.status == "Running" ? "Restarting" : pod.status;
  }
}

std::vector<PodProblem> problem_map(const Case& run, const std::vector<Trouble>& troubles) {
  std::vector<PodProblem> problems;
  problems.reserve(troubles.size());
  for (const Trouble& trouble : troubles) {
    problems.push_back({trouble.pod->name, trouble.pod->ns, trouble.container == nullptr ? "" : trouble.container->name,
                        problem_of(trouble)});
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

Strings what_was_checked(const evidence::Evidence& evidence) {
  const evidence::ClusterFacts& cluster = evidence.cluster;
  const auto read_steps =
      std::ranges::count_if(evidence.steps, [](const evidence::Step& step) { return !step.file.empty(); });
  Strings checked;
  const std::size_t objects =
      std::ranges::count_if(cluster.resources, [](const evidence::Resource& it) { return it.kind != "Collection"; });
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
Strings what_is_ruled_out(const Case& run, const std::vector<Trouble>& troubles, const Finding& cause) {
  const auto& pods = run.evidence.cluster.pods;
  Strings ruled_out;
  const auto unless = [&](std::string_view category_start, bool holds, std::string sentence) {
    if (holds && !std::ranges::all_of(pods, belongs_to_operator) && !cause.category.starts_with(category_start)) {
      ruled_out.push_back(std::move(sentence));
    }
  };
  const auto all_past = [&](Stage stage) {
    return std::ranges::all_of(troubles, [&](const Trouble& it) { return it.stage > stage; });
  };
  unless("scheduling", all_past(Stage::scheduling), "Scheduling: every pod that exists has a node.");
  unless("storage", all_past(Stage::sandbox), "Claims and mounts: every pod got its volumes.");
  unless("image",
         all_past(Stage::image) &&
             std::ranges::none_of(troubles, [](const Trouble& it) { return it.stage == Stage::init; }),
         "Image pulls: every pod got its images.");
  unless("crash",
         std::ranges::all_of(pods, [](const Pod& pod) { return pod.restarts == 0; }) &&
             std::ranges::none_of(troubles, [](const Trouble& it) { return it.stage == Stage::crashed; }),
         "Crash loops: no container failed or restarted.");

  const Pod* culprit = run.pod(cause.pod);
  const bool was_not_memory = std::ranges::any_of(troubles, [&](const Trouble& it) {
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

void review(const Case& run, const std::vector<Trouble>& troubles, Diagnosis& diagnosis) {
  diagnosis.pod_problems = problem_map(run, troubles);
  diagnosis.checked = what_was_checked(run.evidence);
  const auto has_passed = [](const LayerCheck& layer) { return layer.state == LayerCheck::State::passed; };
  if (diagnosis.cause) {
    diagnosis.ruled_out = what_is_ruled_out(run, troubles, *diagnosis.cause);
    diagnosis.safe_to_continue = false;
  } else if (diagnosis.status == Status::passed ||
             (run.evidence.gaps.empty() && troubles.empty() && diagnosis.others.empty() &&
              std::ranges::any_of(diagnosis.checklist, has_passed))) {
    diagnosis.safe_to_continue = true;
  }
}

}  // namespace rca::diagnosis
