#include "diagnosis/object_leads.hpp"

#include "support/regex.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnosis {
namespace {

using evidence::Condition;
using evidence::Event;

struct Object {
  std::string kind;
  std::string name;
  std::string ns;
  std::vector<Condition> conditions;
};

/// A phase or state reads like a condition, with the message that stands beside it.
std::vector<Condition> conditions_with_phase(const evidence::Resource& resource) {
  std::vector<Condition> conditions = resource.conditions;
  const auto field = [&](std::initializer_list<const char*> paths) -> const evidence::Field* {
    for (const char* path : paths) {
      if (const auto found = resource.fields.find(path);
          found != resource.fields.end() && !found->second.value.empty()) {
        return &found->second;
      }
    }
    return nullptr;
  };
  if (const evidence::Field* phase = field({"status.phase", "status.state", "status.jobStatus"})) {
    const evidence::Field* message = field({"status.message", "status.error", "status.reason"});
    conditions.push_back({.type = "Phase",
                          .status = phase->value,
                          .message = message == nullptr ? "" : message->value,
                          .at = (message == nullptr ? phase : message)->at});
  }
  return conditions;
}

std::vector<Object> objects_of(const evidence::ClusterFacts& cluster) {
  std::vector<Object> objects;
  std::set<std::pair<std::string, std::string_view>> known;
  for (const evidence::Resource& resource : cluster.resources) {
    objects.push_back({resource.kind, resource.name, resource.ns, conditions_with_phase(resource)});
    known.emplace(to_lower(resource.kind), resource.name);
  }
  for (const evidence::Node& node : cluster.nodes) {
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

bool reports_success(const Object& object) {
  static const Regex k_well(
      "(?i)(?:Ready|Available|Succeeded|Complete|Admitted|Programmed)=True|Phase=(?:Bound|Ready|Succe.*|Completed)");
  return std::ranges::any_of(object.conditions,
                             [](const Condition& it) { return k_well.matches_all_of(it.type + "=" + it.status); });
}

bool is_overtaken(const Event& event, const Events& events) {
  static const Regex k_success(
      "^(?:SuccessfulCreate|ProvisioningSucceeded|Admitted|QuotaReserved|NodeReady|Ensured|Created)|Succeeded$");
  return std::ranges::any_of(events, [&](const Event* other) {
    return other->type == "Normal" && is_older(event, *other) && k_success.found_in(other->reason);
  });
}

Leads leads_of(const Case& run, const Object& object) {
  Leads leads;
  for (const Condition& condition : object.conditions) {
    if (std::optional<Lead> lead = run.matched(object.kind, condition)) {
      leads.push_back(std::move(*lead));
    }
  }
  const bool has_cause_in_conditions = std::ranges::any_of(leads, &Lead::is_cause);
  const Events events = run.events_of(object.kind, object.name, object.ns);
  for (auto newest = events.rbegin(); newest != events.rend(); ++newest) {
    const Event& event = **newest;
    std::optional<Lead> lead =
        run.matched(signatures::Place::event, object.kind, event.reason, event.message, event.at);
    if (!lead) {
      continue;
    }
    // A workload that is admitted again after each eviction has not got over it.
    const bool is_repeatable = lead->layer() == "image" || lead->layer() == "cluster";
    if (has_cause_in_conditions) {
      lead->dismiss("the object's conditions outrank its events");
    } else if ((reports_success(object) || is_overtaken(event, events)) && (!is_repeatable || object.kind == "Node")) {
      lead->dismiss("the object has recovered since");
    } else {
      lead->standing = std::min(lead->standing, Standing::own_error);
    }
    leads.push_back(std::move(*lead));
  }
  keep_strongest(leads);
  return leads;
}

/// Whether the pods bear the lead out. Where none are known, it has to stand alone.
bool concerns_pods(const Case& run, const Object& object, const Lead& lead, const std::vector<Trouble>& troubles) {
  const auto any = [&](auto test) { return run.evidence.cluster.pods.empty() || std::ranges::any_of(troubles, test); };
  if (object.kind == "Node") {
    return any([&](const Trouble& it) { return it.pod->node == object.name; });
  }
  if (lead.layer() == "storage") {
    return any([](const Trouble& it) { return it.stage <= Stage::sandbox; });
  }
  return lead.layer() != "image" || any([](const Trouble& it) { return it.stage <= Stage::image; });
}

}  // namespace

Leads object_leads(const Case& run, const std::vector<Trouble>& troubles) {
  Leads all;
  for (const Object& object : objects_of(run.evidence.cluster)) {
    for (Lead& lead : leads_of(run, object)) {
      lead.subject = to_lower(object.kind) + "/" + object.name;
      lead.captures.merge(signatures::Captures{{"kind", object.kind},
                                               {"name", object.name},
                                               {"namespace", object.ns},
                                               {"node", object.kind == "Node" ? object.name : ""}});
      if (!concerns_pods(run, object, lead, troubles)) {
        lead.dismiss("no failing pod is affected by it");
      }
      const bool is_sure = lead.signature->fatal && !lead.signature->expected;
      const Standing most = !lead.is_cause() ? Standing::symptom : is_sure ? Standing::proven : Standing::dependent;
      lead.standing = capped_by_layer(lead, std::min(lead.standing, most));
      all.push_back(std::move(lead));
    }
  }
  return all;
}

}  // namespace rca::diagnosis
