#include "collect/steps.hpp"

#include <algorithm>
#include <map>

namespace rca::collect {
namespace {

using NamesByNamespace = std::map<std::string, Strings>;

// By deployments, since an operator that is down may have no pod. A table is far smaller than the objects.
bool list_deployments(const Place& place, Collector& collector, NamesByNamespace& names) {
  const ProcessResult result = collector.kubectl().run(place.scoped({"get", "deployments.apps", "--no-headers"}));
  for (const std::string_view line : split(result.output, '\n')) {
    const auto cells = split_words(line);
    if (cells.size() >= 2 && is_object_name(cells[0])) {
      names[place.everywhere ? std::string(cells[0]) : place.ns].emplace_back(cells[place.everywhere ? 1 : 0]);
    }
  }
  return result.ok();
}

NamesByNamespace deployments_in(const Strings& namespaces, Collector& collector) {
  std::vector<NamesByNamespace> parts(namespaces.size());
  std::vector<Task> tasks;
  tasks.reserve(namespaces.size());
  for (std::size_t i = 0; i < namespaces.size(); ++i) {
    tasks.emplace_back([&, i] { list_deployments({.ns = namespaces[i]}, collector, parts[i]); });
  }
  collector.run_all(tasks);
  NamesByNamespace all;
  for (NamesByNamespace& part : parts) {
    all.merge(part);
  }
  return all;
}

}  // namespace

std::vector<OperatorSite> find_operators(const std::vector<System>& systems, const Strings& own, Collector& collector) {
  if (std::ranges::all_of(systems, [](const System& system) { return system.controller.pods.empty(); })) {
    return {};
  }
  NamesByNamespace deployments;
  const bool saw_all = list_deployments({.everywhere = true}, collector, deployments);
  if (!saw_all) {
    Strings usual = own;
    for (const System& system : systems) {
      for (const std::string& ns : system.controller.namespaces) {
        add_once(usual, ns);
      }
    }
    deployments = deployments_in(usual, collector);
  }

  std::vector<OperatorSite> sites;
  std::set<std::string> found;
  for (const auto& [ns, names] : deployments) {
    OperatorSite site{.ns = ns};
    for (const System& system : systems) {
      const Operator& wanted = system.controller;
      if (std::ranges::any_of(names, [&](const std::string& name) { return matches_any_glob(wanted.pods, name); })) {
        site.pods.insert(site.pods.end(), wanted.pods.begin(), wanted.pods.end());
        site.webhooks.insert(site.webhooks.end(), wanted.webhooks.begin(), wanted.webhooks.end());
        found.insert(system.name);
      }
    }
    if (!site.pods.empty()) {
      sites.push_back(std::move(site));
    }
  }
  for (const System& system : systems) {
    if (!system.controller.pods.empty() && !system.controller.optional && !found.contains(system.name)) {
      collector.add_gap("the operator of " + system.name,
                        saw_all ? "no namespace has a deployment named like " + join(system.controller.pods, " or ")
                                : "other namespaces may not be listed, and it was not seen in " +
                                      join(system.controller.namespaces, " or "));
    }
  }
  return sites;
}

}  // namespace rca::collect
