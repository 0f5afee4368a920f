#include "diagnose/kubernetes/pods.hpp"

#include "diagnose/failure.hpp"
#include "diagnose/kubernetes/containers.hpp"
#include "diagnose/kubernetes/resources.hpp"
#include "diagnose/kubernetes/scheduler_tally.hpp"
#include "model/accelerators.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace rca::diagnose {
namespace {

using signatures::Place;

/// The cluster's doing, whatever stage the pod is at. It forges crashes, so it is looked for first.
bool is_disruption(const Observation& seen) {
  const std::string& category = seen.signature->category;
  return category == "cluster.preempted" || category == "cluster.node" || category == "storage.full";
}

/// An event counts only while the pod is still at the stage that it is about.
bool is_current(const Event& event, const Observation& seen, const StuckPod& stuck) {
  const std::string& reason = event.reason;
  const Stage stage = stuck.stage;
  if (reason == "FailedScheduling" || seen.layer() == Layer::scheduling || seen.layer() == Layer::admission ||
      contains(reason, "ScaleUp")) {
    return stage <= Stage::scheduling;
  }
  if (seen.layer() == Layer::image || (reason == "Failed" && contains(event.message, "pull image"))) {
    const bool is_anothers = stuck.container != nullptr && contains(event.message, "mage \"") &&
                             !contains(event.message, "mage \"\"") &&
                             !contains(event.message, last_part(stuck.container->image, '/'));
    return (stage == Stage::image || stage == Stage::pulling || stage == Stage::create) && !is_anothers;
  }
  if (contains(reason, "Mount") || contains(reason, "Volume")) {
    const Event* attached = last_event(stuck.events, "SuccessfulAttachVolume");
    const bool has_attached_since = reason == "FailedAttachVolume" && attached != nullptr && is_older(event, *attached);
    return stage == Stage::volumes && !has_attached_since;
  }
  if (contains(reason, "SandBox") || contains(reason, "Network")) {
    return stage == Stage::sandbox;
  }
  if (reason == "Failed") {
    return stage <= Stage::create || stuck.container == nullptr;
  }
  const Event* started = last_event(stuck.events, "Started");
  return reason == "Unhealthy" || started == nullptr || !is_older(event, *started);
}

bool has_node_recovered(const IndexedEvidence& run, const Event& event, const StuckPod& stuck) {
  if (event.reason != "NodeNotReady") {
    return false;
  }
  // Events alone don't say on which node a pod is.
  return std::ranges::any_of(run.evidence.cluster.events, [&](const Event& other) {
    return other.reason == "NodeReady" && !is_older(other, event) && stuck.pod->node.empty();
  });
}

Observations observe_stated(const IndexedEvidence& run, const StuckPod& stuck) {
  const Pod& pod = *stuck.pod;
  Observations found;
  const auto add = [&](std::optional<Observation> seen) {
    if (seen) {
      found.push_back(std::move(*seen));
    }
  };
  add(run.matched(Place::state, "Pod", pod.reason.empty() ? pod.status : pod.reason, pod.message,
                  pod.reason.empty() && pod.message.empty() ? pod.status_at : pod.at));
  for (const Condition& condition : pod.conditions) {
    add(run.matched("Pod", condition));
  }
  if (stuck.container != nullptr) {
    for (const ContainerState* state : {&stuck.container->state, &stuck.container->last_state}) {
      add(run.matched(Place::state, "Pod", state->reason, state->message, state->at));
    }
  }
  for (const Event* event : std::views::reverse(stuck.events)) {
    std::optional<Observation> seen = run.matched(Place::event, "Pod", event->reason, event->message, event->at);
    if (seen && (!is_current(*event, *seen, stuck) || has_node_recovered(run, *event, stuck))) {
      seen->dismiss("the pod has moved past that stage");
    }
    add(std::move(seen));
  }
  return found;
}

/// The condition is the scheduler's present word; an event may be older.
std::optional<Observation> latest_tally(const IndexedEvidence& run, const StuckPod& stuck) {
  std::optional<Observation> seen;
  for (const Condition& condition : stuck.pod->conditions) {
    if (condition.type == "PodScheduled" && !seen) {
      seen = read_tally(run, stuck, condition.message, condition.at);
    }
  }
  for (auto event = stuck.events.rbegin(); event != stuck.events.rend() && !seen; ++event) {
    if ((*event)->reason == "FailedScheduling") {
      seen = read_tally(run, stuck, (*event)->message, (*event)->at);
    }
  }
  return seen;
}

/// For a pod in which nothing has run yet.
Observation stage_symptom(const IndexedEvidence& run, const StuckPod& stuck) {
  const auto citing = [](Observation seen, const Event* event) {
    seen.cite(event == nullptr ? Citation() : event->at);
    return seen;
  };
  switch (stuck.stage) {
    case Stage::admission: return run.analysed("pod-gated", Ending::slow, {{"gates", join(stuck.pod->gates, ", ")}});
    case Stage::scheduling:
      return latest_tally(run, stuck)
          .value_or(
              citing(run.analysed("pod-unscheduled", Ending::slow), last_event(stuck.events, "FailedScheduling")));
    case Stage::pulling: {
      const Event* pull = unfinished_pull(stuck.events);
      return citing(run.analysed("image-still-pulling", Ending::slow,
                                 {{"image", std::string(before(after(pull->message, "\""), "\""))},
                                  {"waited", pull->age ? format_duration(*pull->age) : ""}}),
                    pull);
    }
    case Stage::image:
      return citing(run.analysed("image-pull-back-off", Ending::failed),
                    last_event(stuck.events, "BackOff", "pulling"));
    case Stage::create: {
      const std::string& reason = stuck.container == nullptr ? stuck.pod->status : stuck.container->state.reason;
      return citing(run.analysed(contains(reason, "ConfigError") ? "container-not-configured" : "container-not-started",
                                 Ending::failed),
                    last_event(stuck.events, "Failed"));
    }
    default:
      return citing(run.analysed("pod-not-created", Ending::unready),
                    stuck.events.empty() ? nullptr : stuck.events.back());
  }
}

bool asks_for_no_accelerator(const Pod& pod) {
  bool has_requests = false;
  for (const Container& container : pod.containers) {
    for (const auto& [resource, amount] : container.requests) {
      if (is_accelerator(resource)) {
        return false;
      }
      has_requests = true;
    }
  }
  return has_requests;
}

/// An autoscaler or a gang scheduler says that there is no room, but seldom for what. The tally or the pod does.
bool lacks_other_resources(const Observation& seen, const Observation& tally, const Pod& pod) {
  static const Regex k_names_device("(?i)[gt]pu|neuron|mig\\sprofile|resource\\s?claim|all\\sclaims");
  const bool names_device = !seen.evidence.empty() && k_names_device.found_in(seen.evidence.front().text);
  return seen.category() == "scheduling.gpu" && tally.category() != "scheduling.gpu" && !names_device &&
         (tally.category() == "scheduling.resources" || asks_for_no_accelerator(pod));
}

void settle_before_start(const IndexedEvidence& run, const StuckPod& stuck, Observations& found) {
  Observation symptom = stage_symptom(run, stuck);
  if (!symptom.is_cause() && stuck.stage != Stage::pulling) {
    symptom.gaps.push_back(
        {GapKind::absent,
         fmt::format(
             "no event or message that says why pod {} is stuck is in the evidence; events expire after an hour",
             stuck.pod->name)});
  }
  // A warning explains a bare back-off, but not a pull that is going on.
  for (Observation& seen : found) {
    if (stuck.stage == Stage::pulling && !seen.signature->fatal &&
        seen.signature->category != symptom.signature->category) {
      seen.dismiss("the pull went on");
    }
    if (lacks_other_resources(seen, symptom, *stuck.pod)) {
      seen.corrected_category = "scheduling.resources";
    }
  }
  found.push_back(std::move(symptom));
  keep_strongest(found);
}

void settle_after_start(const IndexedEvidence& run, const StuckPod& stuck, Observations& found) {
  Observation* stated = keep_strongest(found);
  Observations inside = observe_container(run, stuck);
  Observation& own = *first_counting(inside);
  own.pod = stuck.pod;
  own.subject = subject_of(*stuck.pod);
  const Depth depth = depth_of(own, run.catalogue);
  if (stated != nullptr) {
    const bool has_ended_pod = is_disruption(*stated) && (!stuck.pod->reason.empty() || stuck.pod->deleting);
    const bool is_stronger =
        stated->is_cause() && stated->signature->fatal
            ? depth < Depth::cause
            : depth <= Depth::stuck && !own.is_cause() && own.signature->rank == signatures::Rank::fallback;
    if (has_ended_pod || is_stronger) {
      own.dismiss(fmt::format("it follows from {}", stated->signature->id));
    } else {
      stated->dismiss(fmt::format("{} says more", own.signature->id));
    }
  }
  append(found, std::move(inside));
}

bool was_retried_with_success(const IndexedEvidence& run, const Pod& pod) {
  if (!pod.owner.starts_with("Job/")) {
    return false;
  }
  return std::ranges::any_of(resources_of(run, "Job"), [&](const Resource* job) {
    return job->name == after(pod.owner, "/") && is_same_namespace(job->ns, pod.ns) &&
           reports_success(conditions_of(*job));
  });
}

/// What the pod's circumstances take away from what was seen in it.
void qualify(const IndexedEvidence& run, const StuckPod& stuck, Observation& seen) {
  const bool is_gone = stuck.pod->deleting || stuck.pod->status == "Terminating" ||
                       (!run.is_listed(*stuck.pod) && !run.evidence.cluster.pods.empty());
  if (was_retried_with_success(run, *stuck.pod)) {
    seen.dismiss("its Job succeeded with another pod");
  } else if (is_gone && !is_disruption(seen)) {
    seen.ending = seen.ending == Ending::failed && run.is_listed(*stuck.pod) ? Ending::unready : Ending::none;
  } else if (depth_of(seen, run.catalogue) <= Depth::slow && seen.layer() != Layer::readiness &&
             is_young(*stuck.pod, stuck.events)) {
    seen.ending = Ending::none;
  } else if (!run.is_listed(*stuck.pod) && depth_of(seen, run.catalogue) <= Depth::slow) {
    seen.dismiss("only its events are known, and they show no failure");
  }
}

}  // namespace

Observations observe_pod(const IndexedEvidence& run, const StuckPod& stuck) {
  Observations found = observe_stated(run, stuck);
  if (stuck.stage < Stage::init) {
    settle_before_start(run, stuck, found);
  } else {
    settle_after_start(run, stuck, found);
  }
  for (Observation& seen : found) {
    seen.pod = stuck.pod;
    seen.subject = subject_of(*stuck.pod);
    seen.container = stuck.container;
    if (seen.counts()) {
      qualify(run, stuck, seen);
      const bool has_reason = stuck.container != nullptr && !stuck.container->state.reason.empty();
      seen.cite(has_reason                     ? stuck.container->state.at
                : stuck.pod->status_at.empty() ? stuck.pod->at
                                               : stuck.pod->status_at);
    }
  }
  return found;
}

}  // namespace rca::diagnose
