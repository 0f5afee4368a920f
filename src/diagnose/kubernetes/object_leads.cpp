#include "diagnose/kubernetes/object_leads.hpp"

#include "diagnose/kubernetes/operators.hpp"
#include "diagnose/kubernetes/scheduler_tally.hpp"
#include "diagnose/kubernetes/status_leads.hpp"
#include "diagnose/systems/system.hpp"
#include "support/regex.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

struct Object {
  std::string kind;
  std::string name;
  std::string ns;
  std::vector<Condition> conditions;
  const Resource* resource = nullptr;
};

std::vector<Object> objects_of(const ClusterFacts& cluster) {
  std::vector<Object> objects;
  std::set<std::pair<std::string, std::string_view>> known;
  for (const Resource& resource : cluster.resources) {
    objects.push_back({resource.kind, resource.name, resource.ns, conditions_of(resource), &resource});
    known.emplace(to_lower(resource.kind), resource.name);
  }
  for (const Node& node : cluster.nodes) {
    objects.push_back({"Node", node.name, "", node.conditions});
    known.emplace("node", node.name);
  }
  for (const Event& event : cluster.events) {
    if (event.kind != "Pod" && known.emplace(to_lower(event.kind), event.name).second) {
      objects.push_back({event.kind, event.name, event.ns});
    }
  }
  return objects;
}

bool has_authoritative_state(const Object& object) {
  return object.resource != nullptr && std::ranges::any_of(systems(), [&](const System& system) {
           return system.has_outdated_events != nullptr && system.has_outdated_events(*object.resource);
         });
}

bool is_overtaken(const Event& event, const Events& events) {
  static const Regex k_success(
      "^(?:SuccessfulCreate|ProvisioningSucceeded|Admitted|QuotaReserved|NodeReady|Ensured|Created)|Succeeded$");
  return std::ranges::any_of(events, [&](const Event* other) {
    return other->type == "Normal" && is_older(event, *other) && k_success.found_in(other->reason);
  });
}

/// A controller often relays the scheduler's tally, whose figures say more than the controller's reason.
std::optional<Lead> relayed_tally(const IndexedEvidence& run, const Object& object, const Condition& condition) {
  const bool has_cleared = condition.type == "InProgress" && condition.status != "True";
  const Pod unseen{.ns = object.ns};
  return has_cleared ? std::nullopt
                     : read_tally(run, {&unseen, nullptr, Stage::scheduling}, condition.message, condition.at);
}

Leads condition_leads(const IndexedEvidence& run, const Object& object) {
  Leads leads;
  for (const Condition& condition : object.conditions) {
    // A table may not show its kind. Its phases are then words that every operator uses.
    const bool is_anyones = object.kind.empty() && (condition.type == "Phase" || condition.type == "Ready");
    if (std::optional<Lead> lead = run.matched(object.kind, condition);
        lead && (!is_anyones || lead->is_cause() || lead->signature->kind.empty())) {
      leads.push_back(std::move(*lead));
    }
  }
  // A suspended object has no pods, and says so too.
  const auto is_held = [](const Lead& it) { return it.signature->expected && it.layer() == Layer::admission; };
  if (std::ranges::any_of(leads, is_held)) {
    std::erase_if(leads, [&](const Lead& it) { return !it.is_cause() && it.layer() == Layer::operators; });
  }
  return leads;
}

Leads leads_of(const IndexedEvidence& run, const Ages& ages, const Object& object) {
  Leads leads = condition_leads(run, object);
  const bool are_conditions_enough = std::ranges::any_of(leads, &Lead::is_cause) || has_authoritative_state(object);
  const Events events = run.events_of(object.kind, object.name, object.ns);
  for (auto newest = events.rbegin(); newest != events.rend(); ++newest) {
    const Event& event = **newest;
    std::optional<Lead> lead =
        run.matched(signatures::Place::event, object.kind, event.reason, event.message, event.at);
    if (!lead) {
      continue;
    }
    // A workload that is admitted again after each eviction has not got over it.
    const bool is_repeatable = lead->layer() == Layer::image || lead->layer() == Layer::cluster;
    if (are_conditions_enough) {
      lead->dismiss("the object's conditions outrank its events");
    } else if ((reports_success(object.conditions) || is_overtaken(event, events)) &&
               (!is_repeatable || object.kind == "Node")) {
      lead->dismiss("the object has recovered since");
    } else {
      lead->standing = std::min(lead->standing, Standing::own_error);
    }
    leads.push_back(std::move(*lead));
  }
  Lead* stated = keep_strongest(leads);
  std::optional<Lead> read =
      object.resource == nullptr ? std::nullopt : status_lead(run, ages, *object.resource, stated);
  for (auto condition = object.conditions.begin(); condition != object.conditions.end() && !read; ++condition) {
    read = relayed_tally(run, object, *condition);
  }
  if (read && stated != nullptr) {
    if (stated->is_cause() && stated->signature->fatal && !stated->signature->expected) {
      read->dismiss(stated->signature->id + " says more");
    } else if (stated->layer() == Layer::scheduling) {
      stated->standing = Standing::hint;
      stated->is_aside = true;
    } else if (!stated->is_cause()) {
      stated->dismiss(read->signature->id + " says more");
    }
  }
  if (read) {
    leads.push_back(std::move(*read));
  }
  return leads;
}

/// Whether the pods bear the lead out. Where none are known, it has to stand alone.
bool concerns_pods(const IndexedEvidence& run, const Object& object, const Lead& lead,
                   const std::vector<StuckPod>& stuck_pods) {
  const auto any = [&](auto test) {
    return std::ranges::all_of(run.evidence.cluster.pods, belongs_to_operator) || std::ranges::any_of(stuck_pods, test);
  };
  if (object.kind == "Node") {
    return any([&](const StuckPod& it) { return it.pod->node == object.name; });
  }
  // A queue holds other teams' workloads too.
  if (lead.signature->expected && lead.layer() == Layer::admission && !object.ns.empty()) {
    const auto& pods = run.evidence.cluster.pods;
    return std::ranges::all_of(pods, belongs_to_operator) ||
           std::ranges::any_of(pods, [&](const Pod& it) { return it.ns.empty() || it.ns == object.ns; });
  }
  if (lead.layer() == Layer::scheduling && lead.captures.contains("total")) {
    return any([](const StuckPod& it) { return it.stage <= Stage::scheduling; });
  }
  if (lead.layer() == Layer::storage) {
    return any([](const StuckPod& it) { return it.stage <= Stage::sandbox; });
  }
  return lead.layer() != Layer::image || any([](const StuckPod& it) { return it.stage <= Stage::image; });
}

/// A table of nodes gives no reasons, and one bad node among good ones explains nothing by itself.
std::optional<Lead> no_ready_node(const IndexedEvidence& run) {
  const ClusterFacts& cluster = run.evidence.cluster;
  Lead lead = run.analysed("no-node-ready", Standing::dependent);
  for (const Node& node : cluster.nodes) {
    const auto ready = std::ranges::find(node.conditions, "Ready", &Condition::type);
    if (ready == node.conditions.end() || ready->status == "True") {
      return std::nullopt;
    }
    lead.captures.emplace("node", node.name);
    lead.cite(ready->at);
  }
  lead.subject = {Subject::Kind::nodes};
  const bool has_placed_pod =
      std::ranges::any_of(cluster.pods, [](const Pod& it) { return it.ready == true || !it.node.empty(); });
  return cluster.nodes.empty() || has_placed_pod ? std::nullopt : std::optional(lead);
}

}  // namespace

Leads object_leads(const IndexedEvidence& run, const Ages& ages, const std::vector<StuckPod>& stuck_pods) {
  Leads all;
  for (const Object& object : objects_of(run.evidence.cluster)) {
    for (Lead& lead : leads_of(run, ages, object)) {
      lead.subject = {Subject::Kind::object, object.name, object.ns, object.kind};
      lead.captures.merge(Captures{{"kind", object.kind},
                                   {"name", object.name},
                                   {"namespace", object.ns},
                                   {"node", object.kind == "Node" ? object.name : ""}});
      if (!concerns_pods(run, object, lead, stuck_pods)) {
        lead.dismiss("no failing pod is affected by it");
      }
      const bool is_sure = lead.signature->fatal && !lead.signature->expected;
      const Standing most = !lead.is_cause() ? Standing::symptom : is_sure ? Standing::proven : Standing::dependent;
      lead.standing = capped_by_layer(lead, std::min(lead.standing, most));
      all.push_back(std::move(lead));
    }
  }
  if (std::optional<Lead> lead = no_ready_node(run)) {
    all.push_back(std::move(*lead));
  }
  return all;
}

}  // namespace rca::diagnose
