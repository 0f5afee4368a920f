#include "diagnose/kubernetes/operators.hpp"

#include "diagnose/systems/system.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

bool is_named_as_operator(std::string_view name) {
  return std::ranges::any_of(systems(), [&](const System& it) { return contains(name, it.controller); });
}

bool has_ended(const Resource& resource) {
  return std::ranges::any_of(conditions_of(resource), [](const Condition& it) {
    const std::string& state = it.type == "Phase" ? it.status : it.status == "True" ? it.type : it.status;
    return state == "Failed" || state == "Finished" || state == "Cancelled";
  });
}

/// Those of its resources that exist in the cluster and are neither up nor over.
Resources unsettled_resources(const IndexedEvidence& run, const System& owner) {
  Resources found;
  for (const std::string_view kind : owner.kinds) {
    std::ranges::copy_if(resources_of(run, kind), std::back_inserter(found), [](const Resource* it) {
      const bool exists =
          has_status(*it) || !field_of(*it, {"metadata.creationTimestamp", "columns.AGE"}).value.empty();
      return exists && !reports_success(conditions_of(*it)) && !has_ended(*it);
    });
  }
  return found;
}

/// What the evidence holds besides the operators.
struct Workloads {
  bool has_pods = false;
  bool has_failing_pod = false;  ///< one that is past its queue, so that no operator holds it back
  std::set<std::string_view> namespaces;
};

Workloads workloads_in(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods) {
  Workloads workloads;
  for (const Pod& pod : run.evidence.cluster.pods) {
    if (!belongs_to_operator(pod)) {
      workloads.has_pods = true;
      workloads.namespaces.insert(pod.ns);
    }
  }
  for (const System& owner : systems()) {
    for (const Resource* resource : unsettled_resources(run, owner)) {
      workloads.namespaces.insert(resource->ns);
    }
  }
  workloads.has_failing_pod = std::ranges::any_of(
      stuck_pods, [](const StuckPod& it) { return it.stage > Stage::admission && !belongs_to_operator(*it.pod); });
  return workloads;
}

/// Where an operator's fault stands if nothing is seen to wait for it. With no workload in sight it stands `alone`,
/// as the operator may be what was tested.
Standing standing_as_bystander(const Workloads& workloads, Standing alone) {
  return workloads.namespaces.empty() ? alone : workloads.has_failing_pod ? Standing::hint : Standing::victim;
}

const Resource* unavailable_deployment(const IndexedEvidence& run, const Ages& ages, const System& owner) {
  for (const Resource* deployment : resources_of(run, "Deployment")) {
    const auto& ready = field_of(*deployment, {"status.readyReplicas", "status.availableReplicas"});
    if (contains(deployment->name, owner.controller) && has_status(*deployment) &&
        parse_quantity(ready.value).value_or(0) <= 0 && !ages.is_within(*deployment, k_usual_start)) {
      return deployment;
    }
  }
  return nullptr;
}

std::optional<Lead> outage_of(const IndexedEvidence& run, const Ages& ages, const System& owner, const Leads& leads) {
  if (std::ranges::any_of(run.evidence.cluster.pods,
                          [&](const Pod& it) { return contains(it.name, owner.controller) && it.ready == true; })) {
    return std::nullopt;
  }
  const auto broken = std::ranges::find_if(leads, [&](const Lead& it) {
    return it.pod != nullptr && it.standing > Standing::hint && contains(it.pod->name, owner.controller);
  });
  if (broken != leads.end()) {
    Lead lead = run.analysed("operator-down", Standing::hint, {{"deployment", workload_of(*broken->pod)}});
    lead.pod = broken->pod;
    lead.container = broken->container;
    lead.subject = broken->subject;
    lead.evidence = broken->evidence;
    return lead;
  }
  const Resource* deployment = unavailable_deployment(run, ages, owner);
  return deployment == nullptr ? std::nullopt
                               : std::optional(lead_about(run, *deployment, "operator-down", Standing::hint,
                                                          {{"deployment", deployment->name}}));
}

/// An operator serves the whole cluster, so its restarts and its log are mostly about others.
void lower_operators_own(const Workloads& workloads, Leads& leads) {
  for (Lead& lead : leads) {
    if (lead.pod == nullptr || lead.standing <= Standing::hint || !belongs_to_operator(*lead.pod)) {
      continue;
    }
    if (lead.pod->ready != true) {
      // An outage stands for the symptoms. An error of its own stays, since that is what has to be put right.
      lead.is_aside = lead.is_cause() || lead.standing == Standing::own_error || !is_named_as_operator(lead.pod->name);
      lead.standing = lead.is_aside ? standing_as_bystander(workloads, lead.standing) : Standing::hint;
    } else if (!workloads.namespaces.empty()) {
      const bool is_about_workload = std::ranges::any_of(workloads.namespaces, [&](std::string_view ns) {
        return std::ranges::any_of(lead.evidence, [&](const Citation& it) { return contains(it.text, ns); });
      });
      if (!is_about_workload) {
        lead.dismiss("it is the operator's own, or about another namespace");
      } else if (workloads.has_failing_pod) {
        lead.standing = Standing::hint;
        lead.is_aside = true;
      }
    }
  }
}

Leads webhooks_without_endpoints(const IndexedEvidence& run, const Workloads& workloads) {
  Leads found;
  for (const auto& [service, endpoints] : services_without_endpoints(run, "webhook")) {
    const std::string deployment = replace_all(service, "webhook-service", "controller-manager");
    found.push_back(lead_about(run, *endpoints, "webhook-service-empty",
                               standing_as_bystander(workloads, Standing::stuck),
                               {{"service", service}, {"deployment", deployment == service ? "" : deployment}}));
    found.back().is_aside = true;
  }
  return found;
}

std::optional<Lead> neglect_of(const IndexedEvidence& run, const Workloads& workloads, const System& owner,
                               const Resource& resource) {
  const Captures captures{{"system", std::string(owner.name)}, {"operator", std::string(owner.controller)}};
  const auto& empty_lists = run.evidence.cluster.empty_lists;
  if (owner.makes_pods && !workloads.has_pods && empty_lists.contains("Pod")) {
    Lead lead =
        lead_about(run, resource, "workload-has-no-pods", Standing::symptom, captures, {.at = empty_lists.at("Pod")});
    lead.cite(resource.at);
    return lead;
  }
  if (!resource.api_version.empty() && !has_status(resource) && !workloads.has_pods) {
    return lead_about(run, resource, "resource-has-no-status", Standing::symptom, captures);
  }
  return std::nullopt;
}

/// Whoever hands over an empty listing by itself expected something in it.
std::optional<Lead> empty_listing(const IndexedEvidence& run) {
  const ClusterFacts& cluster = run.evidence.cluster;
  const auto listing = cluster.empty_lists.find(cluster.empty_lists.contains("Pod") ? "Pod" : "");
  if (run.evidence.status || !cluster.pods.empty() || listing == cluster.empty_lists.end()) {
    return std::nullopt;
  }
  const std::string ns(before(after(listing->second.text, "found in "), " namespace"));
  Lead lead = run.analysed("listing-empty", Standing::hint,
                           {{"namespace", ns}, {"listed", listing->first.empty() ? "" : "pods"}});
  lead.is_aside = true;
  lead.subject = {Subject::Kind::file, listing->second.file};
  lead.cite(listing->second);
  return lead;
}

}  // namespace

bool belongs_to_operator(const Pod& pod) {
  return pod.at.file.starts_with("operators/") || contains(pod.at.file, "/operators/") ||
         is_named_as_operator(pod.name);
}

Leads operator_leads(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods,
                     Leads& leads) {
  const Workloads workloads = workloads_in(run, stuck_pods);
  Leads found = webhooks_without_endpoints(run, workloads);
  for (const System& owner : systems()) {
    const Resources waiting = unsettled_resources(run, owner);
    if (std::optional<Lead> outage = outage_of(run, ages, owner, leads)) {
      const bool is_waited_for = !waiting.empty() && !workloads.has_failing_pod;
      outage->standing = is_waited_for ? Standing::proven : standing_as_bystander(workloads, Standing::stuck);
      outage->is_aside = true;
      outage->captures["system"] = owner.name;
      outage->captures["waiting"] = waiting.empty() ? "" : "the " + waiting.front()->kind + " " + waiting.front()->name;
      found.push_back(std::move(*outage));
    }
    for (const Resource* resource : waiting) {
      std::optional<Lead> lead = neglect_of(run, workloads, owner, *resource);
      if (lead && !ages.is_within(*resource, k_usual_start)) {
        if (ages.at_least(*resource) <= k_usual_start) {
          lead->gaps.push_back(
              {GapKind::absent, "nothing shows how old " + resource->name + " is; this is usual in its first moments"});
        }
        found.push_back(std::move(*lead));
      } else if (lead && !run.evidence.status) {
        found.push_back(lead_about(run, *resource, "resource-just-created", Standing::hint));
      }
    }
  }
  lower_operators_own(workloads, leads);
  if (std::optional<Lead> lead = leads.empty() && found.empty() ? empty_listing(run) : std::nullopt) {
    found.push_back(std::move(*lead));
  }
  return found;
}

}  // namespace rca::diagnose
