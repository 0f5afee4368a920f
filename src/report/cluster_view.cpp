#include "report/cluster_view.hpp"

#include "model/accelerators.hpp"

#include <algorithm>
#include <set>

namespace rca::report {
namespace {

constexpr std::size_t k_warning_events = 15;
constexpr std::size_t k_verbose_events = 30;

std::vector<PodRow> pod_rows(const Result& result) {
  std::multimap<std::string_view, const PodProblem*> problems;
  for (const auto& problem : result.diagnosis.pod_problems) {
    problems.emplace(problem.pod, &problem);
  }
  std::vector<PodRow> rows;
  for (const Pod& pod : result.evidence.cluster.pods) {
    PodRow row{&pod, pod.status.empty() ? pod.phase : pod.status};
    for (const auto& container : pod.containers) {
      row.restarts += container.restarts;
    }
    row.restarts = std::max(row.restarts, pod.restarts);
    for (auto [it, end] = problems.equal_range(pod.name); it != end; ++it) {
      if (it->second->ns.empty() || pod.ns.empty() || it->second->ns == pod.ns) {
        row.problems.push_back(it->second);
      }
    }
    rows.push_back(std::move(row));
  }
  const auto& cause = result.diagnosis.cause;
  std::ranges::stable_sort(rows, {}, [&](const PodRow& row) {
    return std::pair(!cause || cause->pod != row.pod->name, row.problems.empty());
  });
  return rows;
}

std::vector<const Event*> newest_events(const std::vector<Event>& all, bool verbose) {
  std::vector<const Event*> events;
  for (const Event& event : all) {
    if (verbose || event.type == "Warning") {
      events.push_back(&event);
    }
  }
  // kubectl lists the oldest first, which decides among equal and unknown ages.
  std::ranges::reverse(events);
  std::ranges::stable_sort(events, {}, [](const auto* event) { return event->age.value_or(Seconds::max()); });
  events.resize(std::min(events.size(), verbose ? k_verbose_events : k_warning_events));
  return events;
}

NodeRow node_row(const Node& node) {
  NodeRow row{&node};
  for (const auto& condition : node.conditions) {
    if (condition.type == "Ready") {
      row.ready = condition.status == "True";
    } else if (condition.type.ends_with("Pressure") && condition.status == "True") {
      row.pressure.push_back(condition.type);
    }
  }
  for (const auto* resources : {&node.capacity, &node.allocatable}) {
    for (const auto& [name, amount] : *resources) {
      if (counts_accelerators(name) && amount != "0" && row.gpu_resource.empty()) {
        row.gpu_resource = name;
      }
    }
  }
  return row;
}

}  // namespace

ClusterView view_cluster(const Result& result, bool verbose) {
  const ClusterFacts& cluster = result.evidence.cluster;
  ClusterView view{pod_rows(result), newest_events(cluster.events, verbose)};
  for (const Node& node : cluster.nodes) {
    view.nodes.push_back(node_row(node));
    if (!view.nodes.back().pressure.empty()) {
      view.counts.nodes_under_pressure.push_back(node.name);
    }
  }
  std::ranges::stable_partition(view.nodes, &NodeRow::has_problem);
  view.counts.pods = std::ssize(view.pods);
  for (const PodRow& row : view.pods) {
    view.counts.running += (row.pod->phase.empty() ? row.status : row.pod->phase) == "Running" ? 1 : 0;
    view.counts.with_problems += row.problems.empty() ? 0 : 1;
  }
  view.counts.warning_events = std::ranges::count(cluster.events, "Warning", &Event::type);
  return view;
}

std::vector<ImageRow> images_of(const Evidence& evidence) {
  std::map<std::string, std::set<std::string>> digests;
  for (const auto& pod : evidence.cluster.pods) {
    for (const auto& container : pod.containers) {
      if (!container.image.empty()) {
        digests[container.image].emplace(after(container.image_id, "@"));
      }
    }
  }
  for (const std::string& image : evidence.cluster.images) {
    digests[image].emplace();
  }
  std::vector<ImageRow> rows;
  for (const auto& [image, known] : digests) {
    for (const std::string& digest : known) {
      if (!digest.empty() || known.size() == 1) {
        rows.push_back({image, digest, "pod"});
      }
    }
  }
  for (const auto& [input, value] : evidence.images.overrides) {
    if (!value.empty()) {
      rows.push_back({input + "=" + value, "", "override"});
    }
  }
  for (const auto& [name, tag] : evidence.images.tags) {
    rows.push_back({name + ":" + tag, "", "guide"});
  }
  return rows;
}

}  // namespace rca::report
