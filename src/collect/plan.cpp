#include "collect/plan.hpp"

#include "support/embedded.hpp"
#include "support/settings.hpp"

#include <algorithm>

namespace rca::embedded {
std::span<const EmbeddedFile> collect_plan();
}

namespace rca::collect {

std::vector<System> known_systems() {
  const EmbeddedFile& file = embedded::collect_plan().front();
  const std::string name(file.name);
  const YamlNode tree = parse_settings(file.text, name);
  std::vector<System> systems;
  for (const Setting& entry : Setting(tree, name).items()) {
    entry.allow_keys({"name", "built_in", "workloads", "shared", "cluster", "operator"});
    System system{.name = entry.required("name").text(),
                  .built_in = entry["built_in"].flag(),
                  .workloads = entry["workloads"].texts(),
                  .shared = entry["shared"].texts(),
                  .cluster = entry["cluster"].texts()};
    if (const Setting controller = entry["operator"]) {
      controller.allow_keys({"pods", "webhooks", "namespaces", "optional"});
      system.controller = {.pods = controller.required("pods").texts(),
                           .webhooks = controller["webhooks"].texts(),
                           .namespaces = controller["namespaces"].texts(),
                           .optional = controller["optional"].flag()};
    }
    systems.push_back(std::move(system));
  }
  return systems;
}

std::vector<System> installed_systems(const Strings& served_resources) {
  std::vector<System> systems = known_systems();
  for (System& system : systems) {
    for (Strings* names : {&system.workloads, &system.shared, &system.cluster}) {
      std::erase_if(*names, [&](const std::string& name) {
        return !system.built_in && std::ranges::find(served_resources, name) == served_resources.end();
      });
    }
  }
  std::erase_if(systems, [](const System& each) {
    return each.workloads.empty() && each.shared.empty() && each.cluster.empty();
  });
  return systems;
}

}  // namespace rca::collect
