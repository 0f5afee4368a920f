#include "diagnose/kubernetes/expected_states.hpp"

#include "diagnose/kubernetes/resources.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

bool is_queue_wait(const Lead& lead) {
  return lead.standing != Standing::dismissed && lead.signature->expected && lead.layer() == Layer::admission;
}

/// Nothing is seen but that something is not up.
bool is_mere_absence(const Lead& lead) {
  return !lead.is_cause() && !lead.signature->expected && lead.standing != Standing::dismissed &&
         (lead.layer() == Layer::operators || lead.signature->id == "pod-gated");
}

bool has_just_started(const IndexedEvidence& run, const Lead& lead) {
  if (lead.pod == nullptr || lead.pod->restarts > 0 || lead.standing == Standing::dismissed) {
    return false;
  }
  const std::string& id = lead.signature->id;
  const bool is_on_its_way = id == "pod-unscheduled" || id == "pod-not-created" || id == "image-still-pulling" ||
                             id == "init-container-unfinished" || id == "pod-not-ready" ||
                             id == "ray-worker-awaits-head";
  return is_on_its_way && !lead.pod->deleting &&
         is_young(*lead.pod, run.events_of("Pod", lead.pod->name, lead.pod->ns));
}

void add_terminating_pods(const IndexedEvidence& run, Leads& leads) {
  for (const Pod& pod : run.evidence.cluster.pods) {
    if (pod.deleting) {
      leads.push_back(run.analysed("pod-terminating", Standing::hint));
      leads.back().pod = &pod;
      leads.back().subject = subject_of(pod);
      leads.back().cite(pod.status_at.empty() ? pod.at : pod.status_at);
    }
  }
}

}  // namespace

void settle_expected_states(const IndexedEvidence& run, Leads& leads) {
  const bool is_blocked = std::ranges::any_of(leads, [](const Lead& it) {
    const bool stops_admission = it.layer() == Layer::admission || it.signature->id == "operator-down";
    return stops_admission && it.is_cause() && !it.signature->expected && it.standing >= Standing::dependent;
  });
  std::set<std::string> queued_in;
  for (Lead& lead : leads) {
    if (is_queue_wait(lead) && is_blocked) {
      lead.dismiss("a fault keeps this wait from ending");
    } else if (is_queue_wait(lead) && value_at(lead.captures, "kind") != "ClusterQueue") {
      queued_in.insert(value_at(lead.captures, "namespace"));
    }
  }
  for (Lead& lead : leads) {
    const std::string ns = lead.pod == nullptr ? value_at(lead.captures, "namespace") : lead.pod->ns;
    if (is_mere_absence(lead) &&
        (queued_in.contains(ns) || queued_in.contains("") || (ns.empty() && !queued_in.empty()))) {
      lead.dismiss("the workload waits in its queue");
    }
    if (run.evidence.status) {
      continue;
    }
    if (has_just_started(run, lead)) {
      lead.signature = run.analysed("pod-just-started", Standing::hint).signature;
    }
    lead.standing = lead.signature->expected ? std::min(lead.standing, Standing::hint) : lead.standing;
  }
  if (!run.evidence.status &&
      std::ranges::all_of(leads, [](const Lead& it) { return it.standing <= Standing::hint; })) {
    add_terminating_pods(run, leads);
  }
}

}  // namespace rca::diagnose
