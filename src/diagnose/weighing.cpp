#include "diagnose/weighing.hpp"

#include "diagnose/kubernetes/operators.hpp"
#include "diagnose/kubernetes/workload_names.hpp"
#include "signatures/ranking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

/// A replica whose log was lost, or the replacement of an evicted pod, says nothing beyond what its sibling does.
void demote_silent_replicas(Leads& leads) {
  std::set<std::string> explained;
  for (const Lead& lead : leads) {
    if (lead.pod != nullptr && lead.is_cause() && lead.standing > Standing::slow) {
      explained.insert(workload_of(*lead.pod));
    }
  }
  for (Lead& lead : leads) {
    if (lead.pod != nullptr && lead.standing == Standing::stuck && !lead.is_cause() &&
        explained.contains(workload_of(*lead.pod))) {
      lead.standing = Standing::victim;
    }
  }
}

/// Workers find no model in a cache whose download failed.
void demote_what_a_failed_download_starves(Leads& leads) {
  const auto is_download = [](const Lead& lead) { return is_model_download(lead.subject.name); };
  if (std::ranges::none_of(leads,
                           [&](const Lead& it) { return is_download(it) && it.standing >= Standing::symptom; })) {
    return;
  }
  for (Lead& lead : leads) {
    if (lead.signature->category == "model.not-found" && lead.pod != nullptr && !is_download(lead)) {
      lead.standing = std::min(lead.standing, Standing::victim);
    }
  }
}

/// mpirun prints the same banner whatever kept it from its workers.
void demote_refused_launchers(Leads& leads) {
  const bool do_workers_refuse = std::ranges::any_of(
      leads, [](const Lead& it) { return it.signature->id.starts_with("sshd-") && it.standing > Standing::victim; });
  for (Lead& lead : leads) {
    if (do_workers_refuse && lead.signature->id == "mpi-launch-failed") {
      lead.standing = std::min(lead.standing, Standing::victim);
    }
  }
}

/// A claim's, a queue's or a controller's message often holds the reason for what a pod only shows.
void join_objects_to_pods(Leads& leads) {
  std::map<Layer, const Lead*> pod_by_layer;
  for (const Lead& lead : leads) {
    if (lead.pod != nullptr && lead.standing >= Standing::slow && !belongs_to_operator(*lead.pod) &&
        (lead.layer() != Layer::crash || !lead.is_cause())) {
      // A pod that the scheduler has not even looked at is one that a queue holds back.
      pod_by_layer.emplace(lead.signature->id == "pod-unscheduled" ? Layer::admission : lead.layer(), &lead);
    }
  }
  for (Lead& lead : leads) {
    const auto shown = pod_by_layer.find(lead.layer());
    const bool is_about_pods = lead.layer() != Layer::ci && lead.layer() != Layer::cluster;
    if (lead.pod == nullptr && lead.is_cause() && lead.standing > Standing::victim && shown != pod_by_layer.end() &&
        (is_about_pods || lead.signature->category == shown->second->signature->category)) {
      lead.pod = shown->second->pod;
      lead.container = shown->second->container;
      lead.standing = std::max(lead.standing, shown->second->standing);
      lead.cite(shown->second->evidence.empty() ? Citation() : shown->second->evidence.front());
    }
  }
}

}  // namespace

void weigh(const IndexedEvidence& run, bool was_waiting, Leads& leads) {
  demote_silent_replicas(leads);
  demote_what_a_failed_download_starves(leads);
  demote_refused_launchers(leads);
  join_objects_to_pods(leads);
  // Pods are still starting after any early failure. That is a finding only if they were what the run needed.
  const bool has_own_failure = std::ranges::any_of(leads, [](const Lead& lead) {
    return lead.subject.kind == Subject::Kind::step && lead.standing >= Standing::symptom &&
           lead.layer() != Layer::routing;
  });
  const bool was_deploying =
      run.failed_step != nullptr && run.failed_step->conclusion == "failure" && prepares(run.failed_step->role);
  for (Lead& lead : leads) {
    if (!was_waiting && lead.pod != nullptr && (lead.standing == Standing::slow || lead.standing == Standing::victim)) {
      lead.standing = was_deploying ? Standing::hint : has_own_failure ? Standing::victim : lead.standing;
    }
  }
  const signatures::Category* const top = run.catalogue.categories().data();
  std::ranges::stable_sort(leads, std::greater<>(), [&](const Lead& lead) {
    const signatures::Signature& signature = *lead.signature;
    // Top down among causes. But a catch-all or a carrier of other faults does not outrank a message with one meaning.
    const bool is_vague = signature.rank < signatures::Rank::normal &&
                          (lead.layer() == Layer::crash || lead.standing <= Standing::indirect);
    const bool is_known = !is_unknown(signature.category);
    return std::tuple(lead.standing, is_known, !is_vague, top - &run.catalogue.category(signature.category),
                      signatures::strength_of(signature));
  });
}

std::string why_it_lost(const Lead& lead, const Lead& winner) {
  if (lead.signature == winner.signature) {
    return "the same cause, seen again";
  }
  if (lead.standing == winner.standing) {
    return fmt::format("{} is as direct, and more specific or in a layer above", winner.signature->id);
  }
  switch (lead.standing) {
    case Standing::hint: return "it is only a hint";
    case Standing::victim: return "it follows from another failure";
    case Standing::symptom:
    case Standing::stuck: return "it is a symptom, and something deeper was found";
    case Standing::downstream: return "routing and tests fail whenever a pod does";
    case Standing::slow: return "a pod that is only slow explains less than one that failed";
    case Standing::dependent: return "what it waits for may be the pod that failed";
    default: return fmt::format("{} is closer to what stopped the run", winner.signature->id);
  }
}

}  // namespace rca::diagnose
