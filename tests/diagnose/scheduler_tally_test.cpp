#include "diagnose/lines.hpp"

#include <fmt/format.h>

namespace rca::diagnose {
namespace {

std::string signature_for(const std::string& tally) {
  return Scene().failed_wait().pod(unscheduled_pod(tally)).cause().signature;
}

Finding asking_for_gpus(int asked, const std::string& offered) {
  DescribedPod pod = unscheduled_pod("0/1 nodes are available: 1 Insufficient nvidia.com/gpu.");
  pod.details = fmt::format("    Limits:\n      nvidia.com/gpu:  {}\n", asked);
  const std::string node =
      R"({"apiVersion":"v1","kind":"Node","metadata":{"name":"gpu-1"},"status":{"allocatable":{"cpu":"8")";
  return Scene().pod(pod).file("node.json", node + offered + "}}}").cause();
}

TEST(Tally, IgnoresNodesThatWereNeverCandidates) {
  EXPECT_EQ(signature_for("0/40 nodes are available: 2 Insufficient nvidia.com/gpu, 38 node(s) didn't match Pod's node "
                          "affinity/selector. preemption: 0/40 nodes are available: 40 Insufficient memory."),
            "accelerators-in-use");
}

TEST(Tally, BlamesWhatTheNodesWithGpusLacked) {
  const Finding cause =
      Scene()
          .pod(unscheduled_pod("0/5 nodes are available: 2 Insufficient memory, 3 Insufficient nvidia.com/gpu."))
          .cause();
  EXPECT_EQ(cause.category, "scheduling.resources");
  EXPECT_EQ(cause.captures.at("resource"), "memory");
  EXPECT_EQ(signature_for("0/5 nodes are available: 3 Insufficient cpu, 5 Insufficient nvidia.com/gpu."),
            "accelerators-in-use");
}

TEST(Tally, DoesNotTakeANetworkDeviceForAnAccelerator) {
  EXPECT_EQ(signature_for("0/2 nodes are available: 2 Insufficient nvidia.com/roce_gdr."), "resources-in-use");
  EXPECT_EQ(signature_for("0/2 nodes are available: 2 Insufficient google.com/tpu."), "accelerators-in-use");
}

TEST(Tally, TellsPlacementRulesApart) {
  EXPECT_EQ(signature_for("0/3 nodes are available: 3 node(s) didn't match node selector."),
            "placement-matches-no-node");
  EXPECT_EQ(
      signature_for("0/4 nodes are available: 1 node(s) didn't match pod anti-affinity rules, 3 Insufficient cpu."),
      "placement-blocked-by-pods");
  EXPECT_EQ(signature_for("0/4 nodes are available: 2 Insufficient nvidia.com/gpu, 2 node(s) had untolerated taint "
                          "{nvidia.com/gpu: present}."),
            "placement-excludes-nodes");
  EXPECT_EQ(
      signature_for("0/4 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, "
                    "3 node(s) didn't match Pod's node affinity/selector."),
      "eligible-nodes-unhealthy");
}

TEST(Tally, FindsAnUnboundClaimInOldAndNewWording) {
  EXPECT_EQ(signature_for("0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/3"),
            "claim-unbound");
  EXPECT_EQ(signature_for("pod has unbound immediate PersistentVolumeClaims (repeated 2 times)"), "claim-unbound");
}

TEST(Tally, ComparesTheRequestWithTheLargestNode) {
  EXPECT_FALSE(asking_for_gpus(8, R"(,"nvidia.com/gpu":"8")").exceeds_capacity);
  const Finding too_many = asking_for_gpus(16, R"(,"nvidia.com/gpu":"8")");
  EXPECT_TRUE(too_many.exceeds_capacity);
  EXPECT_THAT(too_many.summary, HasSubstr("asks for 16 nvidia.com/gpu, and the largest node has 8"));
  EXPECT_EQ(asking_for_gpus(1, "").signature, "accelerators-not-advertised");
}

TEST(Autoscaler, BlamesGpusOnlyIfTheyAreWhatThePodLacks) {
  const auto out_of_stock = [](const std::string& reason, const std::string& request) {
    DescribedPod pod = unscheduled_pod("0/2 nodes are available: 2 " + reason + ".");
    pod.details = request.empty() ? "" : fmt::format("    Requests:\n      {}:  1\n", request);
    pod.events.emplace_back(
        "Warning|FailedScaleUp|1m|Node scale up in zones us-east5-a associated with this pod failed: GCE out of "
        "resources. Pod is at risk of not being scheduled.");
    const Finding cause = Scene().failed_wait().pod(pod).cause();
    EXPECT_EQ(cause.signature, "cloud-out-of-stock");
    return cause.category;
  };
  const std::string no_such_node = "node(s) didn't match Pod's node affinity/selector";
  EXPECT_EQ(out_of_stock("Insufficient nvidia.com/gpu", "nvidia.com/gpu"), "scheduling.gpu");
  EXPECT_EQ(out_of_stock("Insufficient memory", ""), "scheduling.resources");
  EXPECT_EQ(out_of_stock(no_such_node, "cpu"), "scheduling.resources");
  EXPECT_EQ(out_of_stock(no_such_node, "google.com/tpu"), "scheduling.gpu");
  EXPECT_EQ(out_of_stock("cannot allocate all claims", "cpu"), "scheduling.gpu");
}

TEST(Quota, IsBeyondReachOnlyIfTheRequestAloneExceedsIt) {
  const auto refused = [](const std::string& figures) {
    const std::string error = R"(Error from server (Forbidden): pods "decode" is forbidden: exceeded quota: compute, )";
    return Scene().job({{"Deploy", error + figures, "failure"}}).cause();
  };
  EXPECT_TRUE(
      refused("requested: cpu=500m,memory=64Gi, used: cpu=0,memory=0, limited: cpu=4,memory=32Gi").exceeds_capacity);
  const Finding busy = refused("requested: memory=16Gi, used: memory=24Gi, limited: memory=32Gi");
  EXPECT_EQ(busy.category, "admission.quota");
  EXPECT_FALSE(busy.exceeds_capacity);
}

}  // namespace
}  // namespace rca::diagnose
