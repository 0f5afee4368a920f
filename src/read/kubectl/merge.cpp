#include "read/kubectl/merge.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace rca::read {
namespace kubectl {
namespace {

template <typename T>
void fill(T& kept, T& other) {
  if (kept.empty()) {
    kept = std::move(other);
  }
}

template <typename T>
void fill(std::optional<T>& kept, std::optional<T>& other) {
  if (!kept) {
    kept = other;
  }
}

// Of two equal forms, the later in one file is the newer. Between files the order given is one of preference.
template <typename T, typename Rank>
void put_fuller_first(T& kept, T& other, Rank rank) {
  if (rank(other) > rank(kept) || (rank(other) == rank(kept) && other.at.file == kept.at.file)) {
    std::swap(kept, other);
  }
}

// 0 for a table's row, then a tail, a whole `describe`, and YAML or JSON, which alone date their conditions.
int fullness_of_pod(const Pod& pod) {
  const bool named = std::ranges::any_of(pod.containers, [](const Container& each) { return !each.name.empty(); });
  const bool dated =
      std::ranges::any_of(pod.conditions, [](const Condition& each) { return each.changed.has_value(); });
  return (pod.at == pod.status_at ? 0 : 1) + (pod.conditions.empty() ? 0 : 1) + (named ? 4 : 0) + (dated ? 2 : 0);
}

void absorb(Pod& kept, Pod& other) {
  const Pod& last_row = other.status.empty() ? kept : other;
  std::tuple row{last_row.status, last_row.status_at, last_row.age};
  if (fullness_of_pod(kept) == 0 && fullness_of_pod(other) == 0) {
    std::swap(kept, other);
  } else {
    put_fuller_first(kept, other, fullness_of_pod);
  }
  if (fullness_of_pod(kept) > 0) {
    // A tail shows neither phase nor all restarts.
    if (kept.phase.empty() && !kept.deleting) {
      kept.at = other.at;
      kept.deleting = other.deleting;
    }
    fill(kept.phase, other.phase);
    kept.restarts = std::max(kept.restarts, other.restarts);
  }
  std::tie(kept.status, kept.status_at, kept.age) = std::move(row);
  fill(kept.node, other.node);
  fill(kept.ready, other.ready);
  fill(kept.owner, other.owner);
  fill(kept.started, other.started);
  fill(kept.labels, other.labels);
  fill(kept.node_selector, other.node_selector);
  fill(kept.claims, other.claims);
  fill(kept.containers, other.containers);
  fill(kept.conditions, other.conditions);
}

void absorb(Node& kept, Node& other) {
  put_fuller_first(kept, other, [](const Node& node) { return !node.capacity.empty(); });
  fill(kept.labels, other.labels);
  fill(kept.conditions, other.conditions);
  if (kept.allocatable.empty()) {
    kept.allocatable = std::move(other.allocatable);
    kept.allocatable_at = std::move(other.allocatable_at);
  }
  kept.unschedulable = kept.unschedulable || (kept.capacity.empty() && other.unschedulable);
}

void absorb(Resource& kept, Resource& other) {
  // A manifest has no status, and a table's row no API version.
  put_fuller_first(kept, other, [](const Resource& resource) {
    const auto status = resource.fields.lower_bound("status.");
    const bool has_status = status != resource.fields.end() && status->first.starts_with("status.");
    return std::tuple(!resource.conditions.empty(), has_status, !resource.api_version.empty());
  });
  if (!other.api_version.empty() && kept.api_version.empty()) {
    kept.kind = other.kind;
  }
  fill(kept.api_version, other.api_version);
  fill(kept.labels, other.labels);
  for (auto& [path, field] : other.fields) {
    // An older status must not bring back what has since cleared.
    if (!path.starts_with("status.") || other.at.file != kept.at.file) {
      kept.fields.emplace(path, std::move(field));
    }
  }
}

void absorb(Event& kept, Event& other) {
  kept.count = std::max(kept.count, other.count);
  if (kept.age && other.age && kept.at.file == other.at.file) {
    kept.age = std::min(kept.age, other.age);
  }
  fill(kept.source, other.source);
  fill(kept.age, other.age);
  kept.last_seen = std::max(kept.last_seen, other.last_seen);
}

// What is equal for two sightings of one thing, besides the namespace. "" for what has no name to go by.
std::string identity(const Pod& pod) {
  return pod.name;
}

std::string identity(const Node& node) {
  return node.name;
}

std::string identity(const Resource& resource) {
  // Operators have their own kinds called Job.
  const bool foreign =
      resource.kind == "Job" && !resource.api_version.empty() && !resource.api_version.starts_with("batch/");
  return resource.name.empty() ? "" : to_lower(resource.kind) + (foreign ? "*/" : "/") + resource.name;
}

std::string identity(const Event& event) {
  // Only `describe` puts the container before the message, and only it prints a closing quote on a line of its own.
  std::string_view message = event.message;
  if (message.starts_with("spec.") && before(message, " ").ends_with("}:")) {
    message = after(message, " ");
  }
  message = message.substr(0, message.find_last_not_of(" .'\"") + 1);
  return join({to_lower(event.kind), event.name, event.reason, std::string(message)}, "\n");
}

template <typename T>
std::string namespace_of(const T& object) {
  if constexpr (requires { object.ns; }) {
    return object.ns;
  } else {
    return "";
  }
}

template <typename T>
std::vector<T> merge_all(std::vector<ClusterFacts>& parts, std::vector<T> ClusterFacts::* member) {
  std::vector<T> merged;
  std::unordered_map<std::string, std::map<std::string, std::size_t>> places;  // by identity, then namespace
  for (ClusterFacts& part : parts) {
    for (T& object : std::exchange(part.*member, {})) {
      const std::string key = identity(object);
      const std::string ns = namespace_of(object);
      auto& by_namespace = places[key];
      auto place = ns.empty() ? by_namespace.begin() : by_namespace.find(ns);
      if (place == by_namespace.end() && by_namespace.contains("")) {
        place = by_namespace.emplace(ns, by_namespace[""]).first;
        by_namespace.erase("");
      }
      if (key.empty() || place == by_namespace.end()) {
        by_namespace[ns] = merged.size();
        merged.push_back(std::move(object));
        continue;
      }
      absorb(merged[place->second], object);
      if constexpr (requires { object.ns; }) {
        merged[place->second].ns = place->first;
      }
    }
  }
  return merged;
}

}  // namespace
}  // namespace kubectl

ClusterFacts merge_facts(std::vector<ClusterFacts> parts) {
  ClusterFacts facts{.pods = kubectl::merge_all(parts, &ClusterFacts::pods),
                     .events = kubectl::merge_all(parts, &ClusterFacts::events),
                     .nodes = kubectl::merge_all(parts, &ClusterFacts::nodes),
                     .resources = kubectl::merge_all(parts, &ClusterFacts::resources)};
  for (ClusterFacts& part : parts) {
    facts.empty_lists.merge(part.empty_lists);
    for (std::string& image : part.images) {
      add_once(facts.images, std::move(image));
    }
  }
  std::ranges::stable_sort(facts.pods, {}, [](const Pod& pod) { return std::tie(pod.name, pod.ns); });
  std::ranges::stable_sort(facts.nodes, {}, &Node::name);
  std::ranges::stable_sort(facts.resources, {},
                           [](const Resource& each) { return std::tie(each.name, each.kind, each.ns); });
  return facts;
}

}  // namespace rca::read
