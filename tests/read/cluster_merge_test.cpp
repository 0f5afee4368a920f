#include "kubectl_samples.hpp"
#include "read/kubectl/merge.hpp"

#include <gmock/gmock.h>

namespace rca::read::kubectl {
namespace {

ClusterFacts merged_samples(const Strings& texts) {
  std::vector<ClusterFacts> parts;
  for (const std::string& text : texts) {
    Reading reading = read_sample(text, "", "file-" + std::to_string(parts.size()));
    parts.push_back(std::move(static_cast<ClusterFacts&>(reading)));
  }
  return merge_facts(std::move(parts));
}

TEST(MergeFacts, KeepsTheFullerPodAndTheLastTablesStatus) {
  const ClusterFacts facts = merged_samples({
      "web   0/1   Pending   0   1m",
      "Name:  web\nNamespace:  ci\nStatus:  Running\nContainers:\n  server:\n    State:  Waiting",
      "web   0/1   CrashLoopBackOff   3   9m",
  });
  ASSERT_EQ(facts.pods.size(), 1U);
  const Pod& pod = facts.pods[0];
  EXPECT_EQ(join({pod.ns, pod.phase, pod.status, pod.at.file, pod.status_at.file}, " "),
            "ci Running CrashLoopBackOff file-1 file-2");
  EXPECT_EQ(pod.containers.size(), 1U);
}

TEST(MergeFacts, KeepsNamespacesApartAndSortsByName) {
  const ClusterFacts facts = merged_samples(
      {"two   web   1/1   Running   0   1m\none   web   1/1   Running   0   1m", "one   api   1/1   Running   0   1m"});
  EXPECT_THAT(facts.pods, testing::ElementsAre(testing::Field(&Pod::name, "api"), testing::Field(&Pod::ns, "one"),
                                               testing::Field(&Pod::ns, "two")));
}

TEST(MergeFacts, KeepsARepeatedEventOnceFromTheEarlierPart) {
  const ClusterFacts facts = merged_samples({
      "1m   Warning   Failed   pod/web   no such image\n1m   Warning   Failed   pod/db   no such image",
      "Name:  web\nNode:  n\nEvents:\n  Warning  Failed  1m (x4 over 5m)  kubelet  spec.containers{a}: no such image",
  });
  ASSERT_EQ(facts.events.size(), 2U);
  EXPECT_EQ(facts.events[0].at.file, "file-0");
  EXPECT_EQ(facts.events[0].count, 4);
  EXPECT_EQ(facts.events[0].source, "kubelet");
}

TEST(MergeFacts, JoinsATablesColumnsToAnObjectButNotToAnotherApisJob) {
  const ClusterFacts facts = merged_samples({
      "NAME   COMPLETIONS   DURATION   AGE\nrun    0/1           1m         1m",
      "apiVersion: batch/v1\nkind: Job\nmetadata: {name: run}\nstatus: {failed: 1}",
      "apiVersion: example.com/v1\nkind: Job\nmetadata: {name: run}",
  });
  ASSERT_EQ(facts.resources.size(), 2U);
  EXPECT_THAT(facts.resources[0].fields,
              testing::IsSupersetOf({testing::Key("columns.COMPLETIONS"), testing::Key("status.failed")}));
}

}  // namespace
}  // namespace rca::read::kubectl
