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

/// How an operator fails if nothing is seen to wait for it. With no workload in sight it fails as it would `alone`,
/// as the operator may be what was tested.
Ending ending_as_bystander(const Workloads& workloads, Ending alone) {
  return workloads.namespaces.empty() ? alone : workloads.has_failing_pod ? Ending::none : Ending::unready;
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

std::optional<Observation> outage_of(const IndexedEvidence& run, const Ages& ages, const System& owner,
                                     const Observations& found) {
  if (std::ranges::any_of(run.evidence.cluster.pods,
                          [&](const Pod& it) { return contains(it.name, owner.controller) && it.ready == true; })) {
    return std::nullopt;
  }
  const auto broken = std::ranges::find_if(found, [&](const Observation& it) {
    return it.pod != nullptr && it.is_failure() && contains(it.pod->name, owner.controller);
  });
  if (broken != found.end()) {
    Observation seen = run.analysed("operator-down", Ending::none, {{"deployment", workload_of(*broken->pod)}});
    seen.pod = broken->pod;
    seen.container = broken->container;
    seen.subject = broken->subject;
    seen.evidence = broken->evidence;
    return seen;
  }
  const Resource* deployment = unavailable_deployment(run, ages, owner);
  return deployment == nullptr ? std::nullopt
                               : std::optional(observed_in(run, *deployment, "operator-down", Ending::none,
                                                           {{"deployment", deployment->name}}));
}

/// An operator serves the whole cluster, so its restarts and its log are mostly about others.
void lower_operators_own(const Workloads& workloads, const Names& waited_for, Observations& found) {
  for (Observation& seen : found) {
    if (seen.pod == nullptr || !seen.is_failure() || waited_for.holds(seen) || !belongs_to_operator(*seen.pod)) {
      continue;
    }
    if (seen.pod->ready != true) {
      // An outage stands for the symptoms. An error of its own stays, since that is what has to be put right.
      seen.is_notable = seen.is_cause() || seen.tie == Tie::terminal || !is_named_as_operator(seen.pod->name);
      seen.ending = seen.is_notable ? ending_as_bystander(workloads, seen.ending) : Ending::none;
    } else if (!workloads.namespaces.empty()) {
      const bool is_about_workload = std::ranges::any_of(workloads.namespaces, [&](std::string_view ns) {
        return std::ranges::any_of(seen.evidence, [&](const Citation& it) { return contains(it.text, ns); });
      });
      if (!is_about_workload) {
        seen.dismiss("it is the operator's own, or about another namespace");
      } else if (workloads.has_failing_pod) {
        seen.ending = Ending::none;
        seen.is_notable = true;
      }
    }
  }
}

Observations webhooks_without_endpoints(const IndexedEvidence& run, const Workloads& workloads) {
  Observations found;
  for (const auto& [service, endpoints] : services_without_endpoints(run, "webhook")) {
    const std::string deployment = replace_all(service, "webhook-service", "controller-manager");
    found.push_back(observed_in(run, *endpoints, "webhook-service-empty",
                                ending_as_bystander(workloads, Ending::failed),
                                {{"service", service}, {"deployment", deployment == service ? "" : deployment}}));
    found.back().tie = Tie::repeated;
    found.back().is_notable = true;
  }
  return found;
}

std::optional<Observation> neglect_of(const IndexedEvidence& run, const Workloads& workloads, const System& owner,
                                      const Resource& resource) {
  const Captures captures{{"system", std::string(owner.name)}, {"operator", std::string(owner.controller)}};
  const auto& empty_lists = run.evidence.cluster.empty_lists;
  if (owner.makes_pods && !workloads.has_pods && empty_lists.contains("Pod")) {
    Observation seen =
        observed_in(run, resource, "workload-has-no-pods", Ending::failed, captures, {.at = empty_lists.at("Pod")});
    seen.cite(resource.at);
    return seen;
  }
  if (!resource.api_version.empty() && !has_status(resource) && !workloads.has_pods) {
    return observed_in(run, resource, "resource-has-no-status", Ending::failed, captures);
  }
  return std::nullopt;
}

/// Whoever hands over an empty listing by itself expected something in it.
std::optional<Observation> empty_listing(const IndexedEvidence& run) {
  const ClusterFacts& cluster = run.evidence.cluster;
  const auto listing = cluster.empty_lists.find(cluster.empty_lists.contains("Pod") ? "Pod" : "");
  if (run.evidence.status || !cluster.pods.empty() || listing == cluster.empty_lists.end()) {
    return std::nullopt;
  }
  const std::string ns(before(after(listing->second.text, "found in "), " namespace"));
  Observation seen = run.analysed("listing-empty", Ending::none,
                                  {{"namespace", ns}, {"listed", listing->first.empty() ? "" : "pods"}});
  seen.is_notable = true;
  seen.subject = {Subject::Kind::file, listing->second.file};
  seen.cite(listing->second);
  return seen;
}

}  // namespace

bool belongs_to_operator(const Pod& pod) {
  return pod.at.file.starts_with("operators/") || contains(pod.at.file, "/operators/") ||
         is_named_as_operator(pod.name);
}

Observations observe_operators(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods,
                               const Names& waited_for, Observations& known) {
  const Workloads workloads = workloads_in(run, stuck_pods);
  Observations found = webhooks_without_endpoints(run, workloads);
  for (const System& owner : systems()) {
    const Resources waiting = unsettled_resources(run, owner);
    if (std::optional<Observation> outage = outage_of(run, ages, owner, known)) {
      const bool is_waited_for = !waiting.empty() && !workloads.has_failing_pod;
      outage->ending = is_waited_for ? Ending::failed : ending_as_bystander(workloads, Ending::failed);
      outage->tie = is_waited_for ? Tie::stated : Tie::repeated;
      outage->is_notable = true;
      outage->captures["system"] = owner.name;
      outage->captures["waiting"] = waiting.empty() ? "" : "the " + waiting.front()->kind + " " + waiting.front()->name;
      found.push_back(std::move(*outage));
    }
    for (const Resource* resource : waiting) {
      std::optional<Observation> seen = neglect_of(run, workloads, owner, *resource);
      if (seen && !ages.is_within(*resource, k_usual_start)) {
        if (ages.at_least(*resource) <= k_usual_start) {
          seen->gaps.push_back(
              {GapKind::absent, "nothing shows how old " + resource->name + " is; this is usual in its first moments"});
        }
        found.push_back(std::move(*seen));
      } else if (seen && !run.evidence.status) {
        found.push_back(observed_in(run, *resource, "resource-just-created", Ending::none));
      }
    }
  }
  lower_operators_own(workloads, waited_for, known);
  if (std::optional<Observation> seen = known.empty() && found.empty() ? empty_listing(run) : std::nullopt) {
    found.push_back(std::move(*seen));
  }
  return found;
}

}  // namespace rca::diagnose
