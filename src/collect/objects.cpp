#include "collect/steps.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace rca::collect {
namespace {

// Describing a node takes four requests.
constexpr std::size_t k_max_described_nodes = 30;

Json get_list(const std::string& resource, const Place& place, const std::string& selector, Collector& collector) {
  Strings call{resource};
  if (!selector.empty()) {
    call.push_back("--selector=" + selector);
  }
  return collector.get(place.scoped(call), resource + place.in_words());
}

// Lists in a namespace that does not exist are merely empty, and would look healthy.
void save_namespace(const Place& place, Collector& collector) {
  const ProcessResult result = collector.kubectl().run({"get", "namespace", place.ns, "--output=name"});
  if (contains(result.errors, "(NotFound)")) {
    collector.save_text(place.folder / "missing-namespace.txt",
                        "nightly-rca collect: the namespace " + place.ns + " does not exist\n");
  }
  if (!result.ok()) {
    collector.add_gap("the namespace " + place.ns, collector.kubectl().problem_of(result));
  }
}

/// Whether the object is named NAME or NAME-something, is owned by NAME, or has NAME as the value of a label, which is
/// how operators mark what they made for a job or deployment.
bool belongs_to(const Json& object, const std::string& name) {
  return object_name(object) == name || object_name(object).starts_with(name + "-") ||
         std::ranges::any_of(json_at(object, "metadata.labels"), [&](const Json& value) { return value == name; }) ||
         std::ranges::any_of(json_array(object, "metadata.ownerReferences"),
                             [&](const Json& owner) { return json_string(owner, "name") == name; });
}

/// The objects that a narrowed collection is about.
class Focus {
 public:
  void add(const Json& object) { m_names.insert(object_name(object)); }
  /// Notes that objects of this kind were narrowed.
  void exclude(const Json& object) { m_excluded.insert(json_string(object, "kind") + "/" + object_name(object)); }

  /// Whether it is in focus, made something that is, or was made by something that is.
  bool is_related(const Json& object) const {
    return leads_to_member(object_name(object)) ||
           std::ranges::any_of(json_array(object, "metadata.ownerReferences"),
                               [&](const Json& owner) { return leads_to_member(json_string(owner, "name")); });
  }

  /// False for an event of another workload or its pods. Those of claims, services and the like are kept.
  bool wants_event(const Json& event) const {
    const std::string kind = json_string(event, "involvedObject.kind");
    const std::string name = json_string(event, "involvedObject.name");
    if (m_excluded.contains(kind + "/" + name)) {
      return false;
    }
    // A pod that is gone may have been the first to fail.
    return kind != "Pod" || m_names.contains(name) || m_names.contains(name.substr(0, name.rfind('-')));
  }

 private:
  // A controller names what it makes after itself.
  bool leads_to_member(const std::string& name) const {
    const auto made = m_names.lower_bound(name + "-");
    return m_names.contains(name) || (made != m_names.end() && made->starts_with(name + "-"));
  }

  std::set<std::string> m_names;
  std::set<std::string> m_excluded;  ///< Kind/name
};

struct WorkloadList {
  Json all;
  Json selected;  ///< by --selector, which only the server can evaluate
};

void narrow(std::map<std::string, WorkloadList>& workloads, Json& events, const Json& pods, const Request& request) {
  const std::string& name = request.deployment_name;
  Focus focus;
  for (const Json& pod : json_array(pods, "items")) {
    focus.add(pod);
  }
  for (const auto& entry : workloads) {
    for (const Json& object :
         json_array(request.selector.empty() ? entry.second.all : entry.second.selected, "items")) {
      if (name.empty() || belongs_to(object, name)) {
        focus.add(object);
      }
    }
  }
  Focus widened = focus;
  for (auto& entry : workloads) {
    keep_items(entry.second.all, [&](const Json& object) {
      const bool related = focus.is_related(object);
      related ? widened.add(object) : widened.exclude(object);
      return related;
    });
  }
  keep_items(events, [&](const Json& event) { return widened.wants_event(event); });
}

bool has_devices(const Json& node) {
  const Json& allocatable = json_at(node, "status.allocatable");
  for (auto entry = allocatable.begin(); allocatable.is_object() && entry != allocatable.end(); ++entry) {
    if (contains(entry.key(), "/") && *entry != "0") {
      return true;
    }
  }
  return false;
}

// Only `describe` adds up what is already requested of a node.
void describe_nodes(const Json& nodes, const std::set<std::string>& used_nodes, Collector& collector) {
  Strings names;
  for (const Json& node : json_array(nodes, "items")) {
    if (is_object_name(object_name(node)) && (used_nodes.contains(object_name(node)) || has_devices(node))) {
      names.push_back(object_name(node));
    }
  }
  if (names.empty()) {
    return;
  }
  std::ranges::stable_partition(names, [&](const std::string& name) { return used_nodes.contains(name); });
  names.resize(std::min(names.size(), k_max_described_nodes));
  names.insert(names.begin(), {"describe", "nodes"});
  names.emplace_back("--show-events=true");
  const ProcessResult result = collector.kubectl().run(names);
  if (result.ok()) {
    collector.save_text("nodes.txt", collector.scrubber().scrub_describe(result.output));
  } else {
    collector.add_gap("what is already requested of the nodes", collector.kubectl().problem_of(result));
  }
}

}  // namespace

Json get_pods(const Place& place, Collector& collector) {
  const Request& request = collector.request();
  Json pods = get_list("pods", place, request.selector, collector);
  if (!request.deployment_name.empty()) {
    keep_items(pods, [&](const Json& pod) { return belongs_to(pod, request.deployment_name); });
  }
  return pods;
}

void save_namespaced(const Place& place, const Json& pods, const std::vector<System>& systems, Collector& collector) {
  const Request& request = collector.request();
  Json events;
  std::map<std::string, WorkloadList> workloads;
  std::vector<Task> tasks{[&] { events = get_list("events", place, "", collector); }};
  if (!place.ns.empty()) {
    tasks.emplace_back([&] { save_namespace(place, collector); });
  }
  for (const System& system : systems) {
    for (const std::string& resource : system.workloads) {
      tasks.emplace_back([&, list = &workloads[resource]] {
        list->all = get_list(resource, place, "", collector);
        if (!request.selector.empty() && !json_array(list->all, "items").empty()) {
          list->selected = get_list(resource, place, request.selector, collector);
        }
      });
    }
    for (const std::string& resource : system.shared) {
      tasks.emplace_back(
          [&] { collector.save_json(place.folder / (resource + ".json"), get_list(resource, place, "", collector)); });
    }
  }
  collector.run_all(tasks);

  if (!request.selector.empty() || !request.deployment_name.empty()) {
    narrow(workloads, events, pods, request);
  }
  collector.save_json(place.folder / "events.json", std::move(events));
  for (auto& [resource, list] : workloads) {
    collector.save_json(place.folder / (resource + ".json"), std::move(list.all));
  }
}

std::vector<Task> cluster_tasks(const std::vector<System>& systems, const std::set<std::string>& used_nodes,
                                Collector& collector) {
  std::vector<Task> tasks;
  for (const System& system : systems) {
    for (const std::string& resource : system.cluster) {
      tasks.emplace_back([resource, used_nodes, &collector] {
        Json list = collector.get({resource}, resource);
        if (resource == "nodes") {
          describe_nodes(list, used_nodes, collector);
        }
        collector.save_json(resource + ".json", std::move(list));
      });
    }
  }
  return tasks;
}

}  // namespace rca::collect
