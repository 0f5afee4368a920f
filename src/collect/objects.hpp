#pragma once

#include "collect/collector.hpp"
#include "collect/plan.hpp"

namespace rca::collect {

/// The List of pods that the request is about, or null.
Json get_pods(const Place& place, Collector& collector);

/// Saves one JSON file for each namespaced resource of the systems, and events.json, narrowed as the request says.
void save_namespaced(const Place& place, const Json& pods, const std::vector<System>& systems, Collector& collector);

/// The tasks that save what is in no namespace. `used_nodes` are those that the pods run on.
std::vector<Task> cluster_tasks(const std::vector<System>& systems, const std::set<std::string>& used_nodes,
                                Collector& collector);

}  // namespace rca::collect
