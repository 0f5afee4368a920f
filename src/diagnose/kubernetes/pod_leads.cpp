#include "diagnose/kubernetes/pod_leads.hpp"

#include "diagnose/kubernetes/container_leads.hpp"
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
bool is_disruption(const Lead& lead) {
  const std::string& category = lead.signature->category;
  return category == "cluster.preempted" || category == "cluster.node" || category == "storage.full";
}

/// An event counts only while the pod is still at the stage that it is about.
bool is_current(const Event& event, const Lead& lead, const StuckPod& stuck) {
  const std::string& reason = event.reason;
  const Stage stage = stuck.stage;
  if (reason == "FailedScheduling" || lead.layer() == Layer::scheduling || lead.layer() == Layer::admission ||
      contains(reason, "ScaleUp")) {
    return stage <= Stage::scheduling;
  }
  if (lead.layer() == Layer::image || (reason == "Failed" && contains(event.message, "pull image"))) {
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

Leads stated_leads(const IndexedEvidence& run, const StuckPod& stuck) {
  const Pod& pod = *stuck.pod;
  Leads leads;
  const auto add = [&](std::optional<Lead> lead) {
    if (lead) {
      leads.push_back(std::move(*lead));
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
    std::optional<Lead> lead = run.matched(Place::event, "Pod", event->reason, event->message, event->at);
    if (lead && (!is_current(*event, *lead, stuck) || has_node_recovered(run, *event, stuck))) {
      lead->dismiss("the pod has moved past that stage");
    }
    add(std::move(lead));
  }
  return leads;
}

/// The condition is the scheduler's present word; an event may be older.
std::optional<Lead> latest_tally(const IndexedEvidence& run, const StuckPod& stuck) {
  std::optional<Lead> lead;
  for (const Condition& condition : stuck.pod->conditions) {
    if (condition.type == "PodScheduled" && !lead) {
      lead = read_tally(run, stuck, condition.message, condition.at);
    }
  }
  for (auto event = stuck.events.rbegin(); event != stuck.events.rend() && !lead; ++event) {
    if ((*event)->reason == "FailedScheduling") {
      lead = read_tally(run, stuck, (*event)->message, (*event)->at);
    }
  }
  return lead;
}

/// For a pod in which nothing has run yet.
Lead stage_symptom(const IndexedEvidence& run, const StuckPod& stuck) {
  const auto citing = [](Lead lead, const Event* event) {
    lead.cite(event == nullptr ? Citation() : event->at);
    return lead;
  };
  switch (stuck.stage) {
    case Stage::admission: return run.analysed("pod-gated", Standing::slow, {{"gates", join(stuck.pod->gates, ", ")}});
    case Stage::scheduling:
      return latest_tally(run, stuck)
          .value_or(
              citing(run.analysed("pod-unscheduled", Standing::slow), last_event(stuck.events, "FailedScheduling")));
    case Stage::pulling: {
      const Event* pull = unfinished_pull(stuck.events);
      return citing(run.analysed("image-still-pulling", Standing::slow,
                                 {{"image", std::string(before(after(pull->message, "\""), "\""))},
                                  {"waited", pull->age ? format_duration(*pull->age) : ""}}),
                    pull);
    }
    case Stage::image:
      return citing(run.analysed("image-pull-back-off", Standing::stuck),
                    last_event(stuck.events, "BackOff", "pulling"));
    case Stage::create: {
      const std::string& reason = stuck.container == nullptr ? stuck.pod->status : stuck.container->state.reason;
      return citing(run.analysed(contains(reason, "ConfigError") ? "container-not-configured" : "container-not-started",
                                 Standing::stuck),
                    last_event(stuck.events, "Failed"));
    }
    default:
      return citing(run.analysed("pod-not-created", Standing::victim),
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
bool lacks_other_resources(const Lead& lead, const Lead& tally, const Pod& pod) {
  static const Regex k_names_device("(?i)[gt]pu|neuron|mig\\sprofile|resource\\s?claim|all\\sclaims");
  const bool names_device = !lead.evidence.empty() && k_names_device.found_in(lead.evidence.front().text);
  return lead.category() == "scheduling.gpu" && tally.category() != "scheduling.gpu" && !names_device &&
         (tally.category() == "scheduling.resources" || asks_for_no_accelerator(pod));
}

void settle_before_start(const IndexedEvidence& run, const StuckPod& stuck, Leads& leads) {
  Lead symptom = stage_symptom(run, stuck);
  if (!symptom.is_cause() && stuck.stage != Stage::pulling) {
    symptom.gaps.push_back(
        {GapKind::absent,
         fmt::format(
             "no event or message that says why pod {} is stuck is in the evidence; events expire after an hour",
             stuck.pod->name)});
  }
  // A warning explains a bare back-off, but not a pull that is going on.
  for (Lead& lead : leads) {
    if (stuck.stage == Stage::pulling && !lead.signature->fatal &&
        lead.signature->category != symptom.signature->category) {
      lead.dismiss("the pull went on");
    }
    if (lacks_other_resources(lead, symptom, *stuck.pod)) {
      lead.corrected_category = "scheduling.resources";
    }
  }
  leads.push_back(std::move(symptom));
  keep_strongest(leads);
}

void settle_after_start(const IndexedEvidence& run, const StuckPod& stuck, Leads& leads) {
  Lead* stated = keep_strongest(leads);
  Leads inside = container_leads(run, stuck);
  Lead& own = *std::ranges::max_element(inside, {}, &Lead::standing);
  if (stated != nullptr) {
    const bool has_ended_pod = is_disruption(*stated) && (!stuck.pod->reason.empty() || stuck.pod->deleting);
    const bool is_stronger =
        stated->is_cause() && stated->signature->fatal
            ? own.standing < Standing::proven
            : own.standing <= Standing::stuck && !own.is_cause() && own.signature->rank == signatures::Rank::fallback;
    if (has_ended_pod || is_stronger) {
      own.dismiss(fmt::format("it follows from {}", stated->signature->id));
    } else {
      stated->dismiss(fmt::format("{} says more", own.signature->id));
    }
  }
  append(leads, std::move(inside));
}

/// What the pod's circumstances take away from its lead.
void qualify(const IndexedEvidence& run, const StuckPod& stuck, Lead& lead) {
  const bool is_gone = stuck.pod->deleting || stuck.pod->status == "Terminating" ||
                       (!run.is_listed(*stuck.pod) && !run.evidence.cluster.pods.empty());
  if (is_gone && !is_disruption(lead)) {
    lead.standing =
        std::min(lead.standing,
                 lead.standing >= Standing::stuck && run.is_listed(*stuck.pod) ? Standing::symptom : Standing::hint);
  } else if (lead.standing <= Standing::slow && lead.layer() != Layer::readiness &&
             is_young(*stuck.pod, stuck.events)) {
    lead.standing = Standing::hint;
  } else if (!run.is_listed(*stuck.pod) && lead.standing <= Standing::slow) {
    lead.dismiss("only its events are known, and they show no failure");
  }
  if (lead.signature->expected || (lead.is_cause() && !lead.signature->fatal)) {
    lead.standing = std::min(lead.standing, Standing::indirect);
  }
}

}  // namespace

Leads pod_leads(const IndexedEvidence& run, const StuckPod& stuck) {
  Leads leads = stated_leads(run, stuck);
  if (stuck.stage < Stage::init) {
    settle_before_start(run, stuck, leads);
  } else {
    settle_after_start(run, stuck, leads);
  }
  for (Lead& lead : leads) {
    lead.pod = stuck.pod;
    lead.container = stuck.container;
    if (lead.standing != Standing::dismissed) {
      qualify(run, stuck, lead);
      const bool has_reason = stuck.container != nullptr && !stuck.container->state.reason.empty();
      lead.cite(has_reason                     ? stuck.container->state.at
                : stuck.pod->status_at.empty() ? stuck.pod->at
                                               : stuck.pod->status_at);
    }
  }
  return leads;
}

}  // namespace rca::diagnose
