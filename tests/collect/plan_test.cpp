#include "collect/plan.hpp"

#include "helpers/paths.hpp"
#include "support/yaml.hpp"

#include <gmock/gmock.h>

#include <set>

namespace rca::collect {
namespace {

std::set<std::string> resources_of_role(std::string_view name) {
  std::set<std::string> resources;
  for (const YamlNode& role : parse_yaml(read_file(test::source_path("docs/collect-rbac.yaml")))) {
    for (const YamlNode& rule : role["rules"].children) {
      for (const YamlNode& verb : rule["verbs"].children) {
        EXPECT_THAT(verb.text, testing::AnyOf("get", "list"));
      }
      const std::string& group = rule["apiGroups"].children.at(0).text;
      for (const YamlNode& resource : rule["resources"].children) {
        EXPECT_THAT(resource.text, testing::Not(testing::AnyOf("secrets", "configmaps", "*")));
        if (role["metadata"]["name"].text == name) {
          resources.insert(resource.text + (group.empty() ? "" : "." + group));
        }
      }
    }
  }
  return resources;
}

TEST(Plan, TheShippedRolesAllowExactlyWhatIsSaved) {
  std::set<std::string> namespaced{"pods", "pods/log", "events", "namespaces"};
  std::set<std::string> cluster;
  for (const System& system : known_systems()) {
    namespaced.insert(system.workloads.begin(), system.workloads.end());
    namespaced.insert(system.shared.begin(), system.shared.end());
    cluster.insert(system.cluster.begin(), system.cluster.end());
  }
  EXPECT_EQ(resources_of_role("nightly-rca-collect"), namespaced);
  EXPECT_EQ(resources_of_role("nightly-rca-collect-cluster"), cluster);
}

TEST(Plan, KeepsKubernetesAndOnlyTheCustomResourcesThatAreServed) {
  const std::vector<System> systems = installed_systems({"rayjobs.ray.io"});
  ASSERT_EQ(systems.size(), 2U);
  EXPECT_THAT(systems[0].cluster, testing::Contains("nodes"));
  EXPECT_THAT(systems[1].workloads, testing::ElementsAre("rayjobs.ray.io"));
}

}  // namespace
}  // namespace rca::collect
