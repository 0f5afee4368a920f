#include "collect/collect.hpp"

#include "collect/steps.hpp"
#include "support/error.hpp"
#include "support/time.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace rca::collect {
namespace {

struct PodList {
  Place place;
  Json pods;
  bool of_operators = false;
};

void check_request(const Request& request) {
  for (const std::string& ns : request.namespaces) {
    if (!is_object_name(ns) || contains(ns, ".")) {
      throw UsageError(fmt::format("'{}' is not the name of a namespace", ns));
    }
  }
  if (is_taken(request.folder / "gaps.json")) {
    throw UsageError(fmt::format(
        "{} already holds a bundle, whose pods would be taken for today's; remove it or name another folder",
        request.folder.string()));
  }
}

std::vector<PodList> places_to_list(Collector& collector) {
  const Request& request = collector.request();
  if (request.all_namespaces) {
    return {{.place = {.everywhere = true}}};
  }
  Strings namespaces;
  for (const std::string& ns : request.namespaces) {
    add_once(namespaces, ns);
  }
  if (namespaces.empty()) {
    // If the context names none, the choice is left to kubectl, which inside a pod takes the pod's.
    const ProcessResult result =
        collector.kubectl().run({"config", "view", "--minify", "--output=jsonpath={..namespace}"});
    namespaces.emplace_back(result.ok() && is_object_name(trim(result.output)) ? trim(result.output) : "");
  }
  std::vector<PodList> lists;
  lists.reserve(namespaces.size());
  for (const std::string& ns : namespaces) {
    lists.push_back({.place = {.ns = ns, .folder = lists.empty() ? "" : ns}});
  }
  return lists;
}

// Fills in the pods, and returns the systems that are installed.
std::vector<System> first_look(std::vector<PodList>& lists, Collector& collector) {
  ProcessResult discovery;
  std::vector<Task> tasks{[&] { discovery = collector.kubectl().run({"api-resources", "--output=name"}); }};
  for (PodList& list : lists) {
    tasks.emplace_back([&] { list.pods = get_pods(list.place, collector); });
  }
  collector.run_all(tasks);

  // With one broken API service, discovery fails and still lists all the rest.
  const auto words = split_words(discovery.output);
  if (words.empty()) {
    const std::string problem = collector.kubectl().problem_of(discovery);
    if (std::ranges::all_of(lists, [](const PodList& list) { return list.pods.is_null(); })) {
      throw Error("the cluster gave no answer: " + shorten(collector.scrubber().scrub_line(problem), 500));
    }
    collector.add_gap("custom resources and their operators", problem);
  }
  return installed_systems({words.begin(), words.end()});
}

void note_time_and_narrowing(const std::vector<PodList>& lists, Collector& collector) {
  if (std::ranges::all_of(lists, [](const PodList& list) { return list.pods.is_null(); })) {
    return;
  }
  // Objects say when they were made, so this tells how long they have waited.
  collector.save_json(
      "collection.json",
      {{"kind", "Collection"}, {"metadata", {{"name", "bundle"}, {"creationTimestamp", format_time(now())}}}});
  const Request& request = collector.request();
  if ((!request.selector.empty() || !request.deployment_name.empty()) &&
      std::ranges::all_of(lists, [](const PodList& list) { return json_array(list.pods, "items").empty(); })) {
    collector.add_gap("pods", "none matches --selector or --deployment-name");
  }
}

std::string key_of(const Json& object) {
  return json_string(object, "metadata.namespace") + "/" + object_name(object);
}

// Returns the operators' pods, without those that `own` already has.
std::vector<PodList> save_operators(const std::vector<System>& systems, const std::vector<PodList>& own,
                                    Collector& collector) {
  Strings own_namespaces;
  std::set<std::string> own_pods;
  for (const PodList& list : own) {
    add_once(own_namespaces, list.place.ns);
    for (const Json& pod : json_array(list.pods, "items")) {
      own_pods.insert(key_of(pod));
    }
  }
  const std::vector<OperatorSite> sites = find_operators(systems, own_namespaces, collector);
  const auto get_named = [&](const std::string& resource, const Place& place, const Strings& names) {
    Json list = collector.get(place.scoped({resource}), "the operators' " + resource + place.in_words());
    keep_items(list, [&](const Json& item) {
      return matches_any_glob(names, object_name(item)) && (resource != "pods" || !own_pods.contains(key_of(item)));
    });
    // An empty list would read as "the namespace has none".
    return json_array(list, "items").empty() ? Json() : list;
  };
  std::vector<PodList> lists(sites.size());
  std::vector<Task> tasks;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    lists[i] = {.place = {.ns = sites[i].ns, .folder = fs::path("operators") / sites[i].ns}, .of_operators = true};
    tasks.emplace_back([&, i] { lists[i].pods = get_named("pods", lists[i].place, sites[i].pods); });
    for (const std::string resource : {"deployments.apps", "endpointslices.discovery.k8s.io"}) {
      tasks.emplace_back([&, i, resource] {
        const Strings& names = resource == "deployments.apps" ? sites[i].pods : sites[i].webhooks;
        collector.save_json(lists[i].place.folder / (resource + ".json"), get_named(resource, lists[i].place, names));
      });
    }
  }
  collector.run_all(tasks);
  return lists;
}

// Returns how many pods there are.
std::int64_t save_pods_and_cluster(const std::vector<PodList>& lists, const std::vector<System>& systems,
                                   Collector& collector) {
  std::vector<PodToSave> pods;
  std::set<std::string> used_nodes;
  for (const PodList& list : lists) {
    collector.save_json(list.place.folder / "pods.json", list.pods);
    for (const Json& pod : json_array(list.pods, "items")) {
      const std::string ns = json_string(pod, "metadata.namespace");
      if (is_object_name(ns)) {
        pods.push_back({&pod, list.place.everywhere ? fs::path(ns) : list.place.folder, list.of_operators});
        used_nodes.insert(list.of_operators ? "" : json_string(pod, "spec.nodeName"));
      }
    }
  }
  std::vector<Task> tasks = cluster_tasks(systems, used_nodes, collector);
  std::ranges::move(pod_tasks(pods, collector), std::back_inserter(tasks));
  collector.run_all(tasks);
  return std::ssize(pods);
}

}  // namespace

Summary collect_bundle(const Request& request, const Redactor& redactor) {
  check_request(request);
  Collector collector(request, redactor);
  std::vector<PodList> lists = places_to_list(collector);
  const std::vector<System> systems = first_look(lists, collector);
  for (const PodList& list : lists) {
    collector.scrubber().learn(list.pods);
  }
  collector.save_gaps(false);
  note_time_and_narrowing(lists, collector);

  for (const PodList& list : lists) {
    save_namespaced(list.place, list.pods, systems, collector);
  }
  for (PodList& list : save_operators(systems, lists, collector)) {
    collector.scrubber().learn(list.pods);
    lists.push_back(std::move(list));
  }
  const std::int64_t pods = save_pods_and_cluster(lists, systems, collector);
  Summary summary = collector.save_gaps(true);
  summary.pods = pods;
  return summary;
}

}  // namespace rca::collect
