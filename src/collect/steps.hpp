#pragma once

#include "collect/collector.hpp"
#include "collect/plan.hpp"

// What collect_bundle does in turn: the objects, the operators and the pods.
namespace rca::collect {

/// The List of pods that the request is about, or null.
Json get_pods(const Place& place, Collector& collector);

/// Saves one JSON file for each namespaced resource of the systems, and events.json, narrowed as the request says.
void save_namespaced(const Place& place, const Json& pods, const std::vector<System>& systems, Collector& collector);

/// The tasks that save what is in no namespace. `used_nodes` are those that the pods run on.
std::vector<Task> cluster_tasks(const std::vector<System>& systems, const std::set<std::string>& used_nodes,
                                Collector& collector);

/// A namespace in which operators run, with wildcards for what is theirs.
struct OperatorSite {
  std::string ns;
  Strings pods;
  Strings webhooks;
};

/// Looks through all namespaces, or where that is denied through `own` and each operator's usual ones. An operator that
/// is not found is a gap.
std::vector<OperatorSite> find_operators(const std::vector<System>& systems, const Strings& own, Collector& collector);

struct PodToSave {
  const Json* object;  ///< must outlive the tasks
  fs::path folder;
  bool tail_only = false;  ///< an operator's log is long, and mostly about other namespaces
};

/// The tasks that save POD-describe.log, POD.log and POD-previous.log. Past a limit, healthy pods are left out first.
std::vector<Task> pod_tasks(std::vector<PodToSave> pods, Collector& collector);

}  // namespace rca::collect
