#include "diagnose/kubernetes/pod_stage.hpp"

#include "model/pod_name.hpp"
#include "support/regex.hpp"

#include <algorithm>
#include <ranges>

namespace rca::diagnose {
namespace {

using State = ContainerState::Kind;

/// For a container's waiting reason, and for the STATUS column, which shows the same words.
std::optional<Stage> stage_of_reason(std::string_view reason) {
  static const Regex k_image("Image|Registry|SignatureValidation");
  static const Regex k_create(
      "^(?:CreateContainer|RunContainer|StartError|ContainerCannotRun|PreCreateHook|PostStartHook)");
  static const Regex k_crashed(
      "^(?:CrashLoopBackOff|Error|OOMKilled|ExitCode|Signal|Evicted|ContainerStatusUnknown|Failed)");
  if (k_image.found_in(reason)) {
    return Stage::image;
  }
  if (k_create.found_in(reason)) {
    return Stage::create;
  }
  return k_crashed.found_in(reason) ? std::optional(Stage::crashed) : std::nullopt;
}

/// ContainerCreating covers volumes, the sandbox and the pull; only events tell which.
Stage stage_while_creating(const Events& events) {
  if (unfinished_pull(events) != nullptr) {
    return Stage::pulling;
  }
  for (const Event* event : std::views::reverse(events)) {
    const std::string& reason = event->reason;
    if (contains(reason, "SandBox") || contains(reason, "Network")) {
      return Stage::sandbox;
    }
    if (event->type == "Warning" && (contains(reason, "Mount") || contains(reason, "Volume"))) {
      return Stage::volumes;
    }
  }
  return Stage::sandbox;
}

/// For a pod of which nothing but events is known: the furthest that it got.
Stage stage_by_events(const Events& events) {
  const Event* started = last_event(events, "Started");
  const auto is_current = [&](const Event* event) {
    return event != nullptr && (started == nullptr || !is_older(*event, *started));
  };
  if (last_event(events, "BackOff", "restarting") != nullptr || last_event(events, "Killing", " probe") != nullptr) {
    return Stage::crashed;
  }
  if (is_current(last_event(events, "Failed", "mage")) || is_current(last_event(events, "BackOff", "pulling"))) {
    return Stage::image;
  }
  if (is_current(last_event(events, "Failed"))) {
    return Stage::create;
  }
  if (started != nullptr || last_event(events, "Unhealthy") != nullptr) {
    return Stage::unready;
  }
  const bool is_placed = std::ranges::any_of(events, [](const Event* event) {
    return event->reason == "Scheduled" || event->source.starts_with("kubelet") || event->reason.starts_with("Pull") ||
           contains(event->reason, "Mount") || contains(event->reason, "SandBox") || contains(event->reason, "Attach");
  });
  return is_placed ? stage_while_creating(events) : Stage::scheduling;
}

Stage stage_without_containers(const Pod& pod, const Events& events) {
  const std::string_view status = pod.status.starts_with("Init:") ? after(pod.status, ":") : pod.status;
  if (!pod.gates.empty() || status == "SchedulingGated") {
    return Stage::admission;
  }
  if (const auto stage = stage_of_reason(status)) {
    return *stage;
  }
  if (status == "Running" || (status.empty() && pod.phase == "Running")) {
    return pod.restarts > 0 ? Stage::crashed : Stage::unready;
  }
  if (pod.status.starts_with("Init:")) {
    const Stage creating = stage_while_creating(events);
    const bool has_begun = last_event(events, "Started") != nullptr ||
                           (creating == Stage::sandbox && stage_by_events(events) != Stage::sandbox);
    return creating != Stage::pulling && (has_begun || !status.starts_with("0/")) ? Stage::init : creating;
  }
  if (status == "ContainerCreating" || status == "PodInitializing") {
    return stage_while_creating(events);
  }
  if (pod.phase == "Failed" || !(status.empty() || status == "Pending" || status == "Terminating")) {
    return Stage::crashed;
  }
  const Stage stage = stage_by_events(events);
  return stage == Stage::scheduling && !pod.node.empty() ? Stage::sandbox : stage;
}

/// Empty for a container that is well, or that only waits its turn.
std::optional<Stage> stage_of_container(const Container& container, bool next_has_begun) {
  const ContainerState& state = container.state;
  const ContainerState* ending = last_ending(container);
  const bool failed_to_start = ending != nullptr && stage_of_reason(ending->reason) == Stage::create;
  if (state.kind == State::waiting) {
    const auto stage = stage_of_reason(state.reason);
    return stage == Stage::crashed && failed_to_start ? Stage::create : stage;
  }
  if (state.kind == State::unknown || container.ready || (state.kind == State::terminated && ending == nullptr)) {
    return std::nullopt;
  }
  if (ending != nullptr) {
    return failed_to_start ? Stage::create : Stage::crashed;
  }
  return container.kind == Container::Kind::init && !next_has_begun ? Stage::init : Stage::unready;
}

bool has_begun(const Container& container) {
  return container.state.kind != State::unknown && container.state.reason != "PodInitializing";
}

}  // namespace

const Event* last_event(const Events& events, std::string_view reason, std::string_view words) {
  const auto found = std::find_if(events.rbegin(), events.rend(), [&](const Event* event) {
    return event->reason == reason && contains(event->message, words);
  });
  return found == events.rend() ? nullptr : *found;
}

const Event* unfinished_pull(const Events& events) {
  for (const Event* event : std::views::reverse(events)) {
    if (event->reason == "Pulling") {
      const std::string quoted_image = "\"" + std::string(after(event->message, "\""));
      const Event* pulled = last_event(events, "Pulled", quoted_image);
      if (pulled == nullptr || is_older(*pulled, *event)) {
        return event;
      }
    }
  }
  return nullptr;
}

const ContainerState* last_ending(const Container& container) {
  const ContainerState& state = container.state;
  const bool is_restarted = container.restarts > 0 && container.kind == Container::Kind::app;
  if (state.kind == State::terminated) {
    return state.exit_code.value_or(0) != 0 || state.reason == "OOMKilled" || is_restarted ? &state : nullptr;
  }
  return container.last_state.kind == State::terminated ? &container.last_state : nullptr;
}

std::vector<StuckPod> stuck_containers_of(const Pod& pod, const Events& events) {
  const bool is_done =
      pod.phase == "Succeeded" || (pod.phase.empty() && pod.status == "Completed" && pod.restarts == 0);
  const bool was_disrupted = std::ranges::any_of(pod.conditions, [](const Condition& condition) {
    return condition.type == "DisruptionTarget" && condition.status == "True";
  });
  if (!was_disrupted && pod.reason.empty() && (is_done || pod.ready.value_or(false))) {
    return {};
  }
  if (std::ranges::all_of(pod.containers,
                          [](const Container& container) { return container.state.kind == State::unknown; })) {
    return {{&pod, nullptr, stage_without_containers(pod, events), events}};
  }
  std::vector<StuckPod> stuck_pods;
  for (auto container = pod.containers.begin(); container != pod.containers.end(); ++container) {
    if (const auto stage =
            stage_of_container(*container, std::any_of(container + 1, pod.containers.end(), has_begun))) {
      stuck_pods.push_back({&pod, &*container, *stage, events});
    }
  }
  const auto waiting =
      std::ranges::find(pod.containers, State::waiting, [](const Container& it) { return it.state.kind; });
  const auto is_unready = [](const StuckPod& stuck) { return stuck.stage == Stage::unready; };
  if (waiting != pod.containers.end() && std::ranges::all_of(stuck_pods, is_unready)) {
    return {{&pod, &*waiting, stage_while_creating(events), events}};
  }
  if (!std::ranges::all_of(stuck_pods, is_unready)) {
    std::erase_if(stuck_pods, is_unready);
  }
  if (stuck_pods.empty()) {
    stuck_pods.push_back({&pod, nullptr, pod.phase == "Failed" ? Stage::crashed : Stage::unready, events});
  }
  return stuck_pods;
}

bool is_young(const Pod& pod, const Events& events) {
  const Event* scheduled = last_event(events, "Scheduled");
  return (pod.age || scheduled == nullptr ? pod.age : scheduled->age).value_or(k_usual_start) < k_usual_start;
}

std::string workload_of(const Pod& pod) {
  return without_pod_suffixes(pod.name);
}

}  // namespace rca::diagnose
