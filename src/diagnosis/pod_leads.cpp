#include "diagnosis/pod_leads.hpp"

#include "diagnosis/accelerators.hpp"
#include "diagnosis/container_leads.hpp"
#include "diagnosis/scheduler_tally.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace rca::diagnosis {
namespace {

using evidence::Event;
using signatures::Place;

/// The cluster's doing, whatever stage the pod is at. It forges crashes, so it is looked for first.
bool is_disruption(const Lead& lead) {
  const std::string& category = lead.signature->category;
  return category == "cluster.preempted" || category == "cluster.node" || category == "storage.full";
}

/// An event counts only while the pod is still at the stage that it is about.
bool is_current(const Event& event, const Lead& lead, const Trouble& trouble) {
  const std::string& reason = event.reason;
  const Stage stage = trouble.stage;
  if (reason == "FailedScheduling" || lead.layer() == "scheduling" || lead.layer() == "admission" ||
      contains(reason, "ScaleUp")) {
    return stage <= Stage::scheduling;
  }
  if (lead.layer() == "image" || (reason == "Failed" && contains(event.message, "pull image"))) {
    const bool is_anothers = trouble.container != nullptr && contains(event.message, "mage \"") &&
                             !contains(event.message, "mage \"\"") &&
                             !contains(event.message, last_part(trouble.container->image, '/'));
    return (stage == Stage::image || stage == Stage::pulling || stage == Stage::create) && !is_anothers;
  }
  if (contains(reason, "Mount") || contains(reason, "Volume")) {
    const Event* attached = last_event(trouble.events, "SuccessfulAttachVolume");
    const bool has_attached_since = reason == "FailedAttachVolume" && attached != nullptr && is_older(event, *attached);
    return stage == Stage::volumes && !has_attached_since;
  }
  if (contains(reason, "SandBox") || contains(reason, "Network")) {
    return stage == Stage::sandbox;
  }
  if (reason == "Failed") {
    return stage <= Stage::create || trouble.container == nullptr;
  }
  const Event* started = last_event(trouble.events, "Started");
  return reason == "Unhealthy" || started == nullptr || !is_older(event, *started);
}

bool has_node_recovered(const Case& run, const Event& event, const Trouble& trouble) {
  if (event.reason != "NodeNotReady") {
    return false;
  }
  // Events alone don't say on which node a pod is.
  return std::ranges::any_of(run.evidence.cluster.events, [&](const Event& other) {
    return other.reason == "NodeReady" && !is_older(other, event) && trouble.pod->node.empty();
  });
}

Leads stated_leads(const Case& run, const Trouble& trouble) {
  const evidence::Pod& pod = *trouble.pod;
  Leads leads;
  const auto add = [&](std::optional<Lead> lead) {
    if (lead) {
      leads.push_back(std::move(*lead));
    }
  };
  add(run.matched(Place::state, "Pod", pod.reason.empty() ? pod.status : pod.reason, pod.message,
                  pod.reason.empty() && pod.message.empty() ? pod.status_at : pod.at));
  for (const evidence::Condition& condition : pod.conditions) {
    add(run.matched("Pod", condition));
  }
  if (trouble.container != nullptr) {
    for (const evidence::ContainerState* state : {&trouble.container->state, &trouble.container->last_state}) {
      add(run.matched(Place::state, "Pod", state->reason, state->message, state->at));
    }
  }
  for (const Event* event : std::views::reverse(trouble.events)) {
    std::optional<Lead> lead = run.matched(Place::event, "Pod", event->reason, event->message, event->at);
    if (lead && (!is_current(*event, *lead, trouble) || has_node_recovered(run, *event, trouble))) {
      lead->dismiss("the pod has moved past that stage");
    }
    add(std::move(lead));
  }
  return leads;
}

/// The condition is the scheduler's present word; an event may be older.
std::optional<Lead> latest_tally(const Case& run, const Trouble& trouble) {
  std::optional<Lead> lead;
  for (const evidence::Condition& condition : trouble.pod->conditions) {
    if (condition.type == "PodScheduled" && !lead) {
      lead = read_tally(run, trouble, condition.message, condition.at);
    }
  }
  for (auto event = trouble.events.rbegin(); event != trouble.events.rend() && !lead; ++event) {
    if ((*event)->reason == "FailedScheduling") {
      lead = read_tally(run, trouble, (*event)->message, (*event)->at);
    }
  }
  return lead;
}

/// For a pod in which nothing has run yet.
Lead stage_symptom(const Case& run, const Trouble& trouble) {
  const auto citing = [](Lead lead, const Event* event) {
    lead.cite(event == nullptr ? Citation() : event->at);
    return lead;
  };
  switch (trouble.stage) {
    case Stage::admission:
      return run.analysed("pod-gated", Standing::slow, {{"gates", join(trouble.pod->gates, ", ")}});
    case Stage::scheduling:
      return latest_tally(run, trouble)
          .value_or(
              citing(run.analysed("pod-unscheduled", Standing::slow), last_event(trouble.events, "FailedScheduling")));
    case Stage::pulling: {
      const Event* pull = unfinished_pull(trouble.events);
      return citing(run.analysed("image-still-pulling", Standing::slow,
                                 {{"image", std::string(before(after(pull->message, "\""), "\""))},
                                  {"waited", pull->age ? format_duration(*pull->age) : ""}}),
                    pull);
    }
    case Stage::image:
      return citing(run.analysed("image-pull-back-off", Standing::stuck),
                    last_event(trouble.events, "BackOff", "pulling"));
    case Stage::create: {
      const std::string& reason = trouble.container == nullptr ? trouble.pod->status : trouble.container->state.reason;
      return citing(run.analysed(contains(reason, "ConfigError") ? "container-not-configured" : "container-not-started",
                                 Standing::stuck),
                    last_event(trouble.events, "Failed"));
    }
    default:
      return citing(run.analysed("pod-not-created", Standing::victim),
                    trouble.events.empty() ? nullptr : trouble.events.back());
  }
}

bool asks_for_no_accelerator(const evidence::Pod& pod) {
  bool has_requests = false;
  for (const evidence::Container& container : pod.containers) {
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
bool lacks_other_resources(const Lead& lead, const Lead& tally, const evidence::Pod& pod) {
  static const Regex k_names_device("(?i)[gt]pu|neuron|mig\\sprofile|resource\\s?claim|all\\sclaims");
  const bool names_device = !lead.evidence.empty() && k_names_device.found_in(lead.evidence.front().text);
  return lead.category() == "scheduling.gpu" && tally.category() != "scheduling.gpu" && !names_device &&
         (tally.category() == "scheduling.resources" || asks_for_no_accelerator(pod));
}

void settle_before_start(const Case& run, const Trouble& trouble, Leads& leads) {
  Lead symptom = stage_symptom(run, trouble);
  if (!symptom.is_cause() && trouble.stage != Stage::pulling) {
    symptom.gaps.push_back(
        fmt::format("no event or message that says why pod {} is stuck is in the evidence; events expire after an hour",
                    trouble.pod->name));
  }
  // A warning explains a bare back-off, but not a pull that is going on.
  for (Lead& lead : leads) {
    if (trouble.stage == Stage::pulling && !lead.signature->fatal &&
        lead.signature->category != symptom.signature->category) {
      lead.dismiss("the pull went on");
    }
    if (lacks_other_resources(lead, symptom, *trouble.pod)) {
      lead.corrected_category = "scheduling.resources";
    }
  }
  leads.push_back(std::move(symptom));
  keep_strongest(leads);
}

void settle_after_start(const Case& run, const Trouble& trouble, Leads& leads) {
  Lead* stated = keep_strongest(leads);
  Leads inside = container_leads(run, trouble);
  Lead& own = *std::ranges::max_element(inside, {}, &Lead::standing);
  if (stated != nullptr) {
    const bool has_ended_pod = is_disruption(*stated) && (!trouble.pod->reason.empty() || trouble.pod->deleting);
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
void qualify(const Case& run, const Trouble& trouble, Lead& lead) {
  const bool is_gone = trouble.pod->deleting || trouble.pod->status == "Terminating" ||
                       (!run.is_listed(*trouble.pod) && !run.evidence.cluster.pods.empty());
  if (is_gone && !is_disruption(lead)) {
    lead.standing =
        std::min(lead.standing,
                 lead.standing >= Standing::stuck && run.is_listed(*trouble.pod) ? Standing::symptom : Standing::hint);
  } else if (lead.standing <= Standing::slow && lead.layer() != "readiness" && is_young(*trouble.pod, trouble.events)) {
    lead.standing = Standing::hint;
  } else if (!run.is_listed(*trouble.pod) && lead.standing <= Standing::slow) {
    lead.dismiss("only its events are known, and they show no failure");
  }
  if (lead.signature->expected || (lead.is_cause() && !lead.signature->fatal)) {
    lead.standing = std::min(lead.standing, Standing::indirect);
  }
}

}  // namespace

Leads pod_leads(const Case& run, const Trouble& trouble) {
  Leads leads = stated_leads(run, trouble);
  if (trouble.stage < Stage::init) {
    settle_before_start(run, trouble, leads);
  } else {
    settle_after_start(run, trouble, leads);
  }
  for (Lead& lead : leads) {
    lead.pod = trouble.pod;
    lead.container = trouble.container;
    if (lead.standing != Standing::dismissed) {
      qualify(run, trouble, lead);
      const bool has_reason = trouble.container != nullptr && !trouble.container->state.reason.empty();
      lead.cite(has_reason                       ? trouble.container->state.at
                : trouble.pod->status_at.empty() ? trouble.pod->at
                                                 : trouble.pod->status_at);
    }
  }
  return leads;
}

}  // namespace rca::diagnosis
