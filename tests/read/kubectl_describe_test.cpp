#include "kubectl_samples.hpp"

#include <gmock/gmock.h>

namespace rca::read::kubectl {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr std::string_view k_described_pod = R"($ kubectl describe pod decode-0
Name:             decode-0
Namespace:        ci
Node:             gpu-1/10.0.0.4
Labels:           app=decode
                  role=worker
Status:           Running
Controlled By:    StatefulSet/decode
Init Containers:
  fetch:
    State:          Terminated
      Reason:       Completed
      Exit Code:    0
    Ready:          True
Containers:
  server:
    Image:      example.com/server:1
    Ports:      8000/TCP (http), 9000/TCP
    Args:
      State:  Running
echo "Error: not evidence"

    State:       Waiting
      Reason:    CrashLoopBackOff
    Last State:  Terminated
      Reason:    Error
      Message:   Traceback (most recent call last):
  File "serve.py", line 3
ValueError: bad size

      Exit Code:    1
      Started:      Mon, 01 Jun 2026 02:00:00 +0200
    Ready:          False
    Restart Count:  4
    Limits:
      nvidia.com/gpu:  2
    Requests:
      cpu:    4
    Startup:  http-get http://:http/health delay=15s timeout=5s period=30s #success=1 #failure=60
Conditions:
  Type    Status
  Ready   False
Volumes:
  settings:
    Name:       other
  models:
    ClaimName:  cache
Node-Selectors:  pool=gpu
Events:
  Type     Reason     Age                From            Message
  ----     ------     ----               ----            -------
  Warning  Unhealthy  3m (x4 over 2d1h)  kubelet, gpu-1  Startup probe failed: first
second
  Warning  BackOff    10s                                Back-off restarting failed container
loading weights
RuntimeError: from the log
)";

TEST(KubectlDescribe, ReadsAPod) {
  const Reading reading = read_sample(k_described_pod);
  ASSERT_EQ(reading.pods.size(), 1U);
  const Pod& pod = reading.pods[0];
  EXPECT_EQ(join({pod.name, pod.ns, pod.node, pod.phase, pod.owner}, " "),
            "decode-0 ci gpu-1 Running StatefulSet/decode");
  EXPECT_EQ(pod.ready, false);
  EXPECT_EQ(pod.restarts, 4);
  EXPECT_EQ(pod.at.line, 7);
  EXPECT_THAT(pod.labels, ElementsAre(Pair("app", "decode"), Pair("role", "worker")));
  EXPECT_THAT(pod.node_selector, ElementsAre(Pair("pool", "gpu")));
  EXPECT_THAT(pod.claims, ElementsAre("cache"));
}

TEST(KubectlDescribe, ReadsContainersWithoutTakingArgumentsForState) {
  const Reading reading = read_sample(k_described_pod);
  const auto& containers = reading.pods.at(0).containers;
  ASSERT_EQ(containers.size(), 2U);
  EXPECT_EQ(containers[0].kind, Container::Kind::init);
  const Container& server = containers[1];
  EXPECT_EQ(server.state.kind, ContainerState::Kind::waiting);
  EXPECT_EQ(server.state.at, (Citation{"out.txt", 24, "Reason:    CrashLoopBackOff"}));
  EXPECT_EQ(server.last_state.message,
            "Traceback (most recent call last): File \"serve.py\", line 3 ValueError: bad size");
  EXPECT_EQ(server.last_state.exit_code, 1);
  EXPECT_EQ(server.last_state.started, parse_time("2026-06-01T00:00:00Z"));
  EXPECT_THAT(server.requests, ElementsAre(Pair("cpu", "4"), Pair("nvidia.com/gpu", "2")));
  const Probe& probe = server.probes.at(0);
  EXPECT_EQ(join({probe.kind, probe.action, probe.port, probe.path}, " "), "startup http-get 8000 /health");
  EXPECT_EQ(probe.delay + probe.period * probe.failures, 1815);
}

TEST(KubectlDescribe, JoinsAnEventsLinesButNotTheLogThatFollows) {
  const Reading reading = read_sample(k_described_pod);
  ASSERT_EQ(reading.events.size(), 2U);
  const Event& probe = reading.events[0];
  EXPECT_EQ(join({probe.kind, probe.name, probe.source, probe.message}, "|"),
            "Pod|decode-0|kubelet|Startup probe failed: first second");
  EXPECT_EQ(probe.count, 4);
  EXPECT_EQ(reading.events[1].message, "Back-off restarting failed container");
  EXPECT_THAT(reading.other_lines, testing::IsSupersetOf({"loading weights", "RuntimeError: from the log"}));
}

TEST(KubectlDescribe, EndsAtALogLineAndAtTheNextPod) {
  const Reading reading = read_sample(
      "Name:  a\nNode:  <none>\nStatus:  Pending\n\nName:  b\nNode:  n/1\n"
      "Status:  Terminating (lasts 3m)\nINFO:     Started\n  indented log line\n");
  ASSERT_EQ(reading.pods.size(), 2U);
  EXPECT_EQ(reading.pods[0].ready, false);
  EXPECT_TRUE(reading.pods[1].deleting);
  EXPECT_THAT(reading.other_lines, ElementsAre("INFO:     Started", "  indented log line"));
}

TEST(KubectlDescribe, ReadsATailFromAnyLine) {
  std::string_view tail = k_described_pod;
  for (tail = after(tail, "\n"); contains(tail, "Warning  BackOff"); tail = after(tail, "\n")) {
    const Reading reading = read_sample(tail, "decode-0");
    ASSERT_EQ(reading.pods.size(), 1U) << tail;
    ASSERT_FALSE(reading.events.empty()) << tail;
    EXPECT_EQ(reading.events.back().name + " " + reading.events.back().reason, "decode-0 BackOff") << tail;
  }
}

TEST(KubectlDescribe, NamesAnUnmarkedTailByItsScheduledEvent) {
  const Reading reading = read_sample(R"(Events:
  Normal   Scheduled    5m  default-scheduler  Successfully assigned ci/web-1 to n1
  Warning  FailedMount  1m  kubelet            MountVolume.SetUp failed: exit status 32
Mounting command: mount
Output: mount.nfs: access denied
)");
  EXPECT_EQ(reading.pods.at(0).name, "web-1");
  EXPECT_THAT(reading.events.at(1).message, testing::EndsWith("mount.nfs: access denied"));
  EXPECT_THAT(reading.other_lines, IsEmpty());
}

TEST(KubectlDescribe, ReadsANode) {
  const Reading reading = read_sample(R"(Name:           gpu-1
Taints:         nvidia.com/gpu=present:NoSchedule
                node.kubernetes.io/memory-pressure:NoSchedule
Unschedulable:  true
Conditions:
  Type            Status  LastHeartbeatTime                 LastTransitionTime                Reason      Message
  MemoryPressure  True    Mon, 01 Jun 2026 00:05:00 +0000   Mon, 01 Jun 2026 00:01:00 +0000   LowMemory   too little
Allocatable:
  nvidia.com/gpu:  8
Allocated resources:
  (Total limits may be over 100 percent, i.e., overcommitted.)
  Resource        Requests    Limits
  cpu             310m (15%)  0 (0%)
  nvidia.com/gpu  6           6
Events:           <none>
)");
  const Node& node = reading.nodes.at(0);
  EXPECT_TRUE(node.unschedulable);
  EXPECT_EQ(node.taints.size(), 2U);
  EXPECT_EQ(node.conditions.at(0).reason + ": " + node.conditions[0].message, "LowMemory: too little");
  EXPECT_EQ(node.conditions[0].changed, parse_time("2026-06-01T00:01:00Z"));
  EXPECT_EQ(node.allocatable_at.at("nvidia.com/gpu").line, 9);
}

TEST(KubectlDescribe, ReadsClaimsDeploymentsAndQuotas) {
  const Reading reading = read_sample(R"(Name:          a-claim
StorageClass:  fast
Status:        Pending
Access Modes:  RWX
Events:
  Warning  ProvisioningFailed  2s  persistentvolume-controller  storageclass "fast" not found


Name:          b-deployment
Replicas:      2 desired | 0 updated | 0 total | 0 available | 2 unavailable
StrategyType:  RollingUpdate
Pod Template:
  Containers:
   server:
    Image:  example.com/server:1
Conditions:
  Type            Status  Reason
  ReplicaFailure  True    FailedCreate


Name:                    c-quota
Resource                 Used  Hard
--------                 ----  ----
requests.nvidia.com/gpu  6     8
)");
  ASSERT_EQ(reading.resources.size(), 3U);
  EXPECT_EQ(reading.resources[0].fields.at("status.phase").value, "Pending");
  EXPECT_EQ(reading.resources[0].fields.at("spec.accessModes.0").value, "ReadWriteMany");
  EXPECT_EQ(reading.events.at(0).kind, "PersistentVolumeClaim");
  EXPECT_EQ(reading.resources[1].fields.at("spec.replicas").value, "2");
  EXPECT_EQ(reading.resources[1].conditions.at(0).reason, "FailedCreate");
  EXPECT_EQ(reading.resources[2].fields.at("status.hard.requests.nvidia.com/gpu").value, "8");
  EXPECT_THAT(reading.pods, IsEmpty());
}

TEST(KubectlDescribe, ReadsACustomResourceAsYamlWouldShowIt) {
  const Reading reading = read_sample(R"(Name:         train
Namespace:    ci
API Version:  kueue.x-k8s.io/v1beta1
Kind:         Workload
Spec:
  Pod Sets:
    Count:  2
    Template:
      Image:  private
  Queue Name:  nightly
Status:
  Conditions:
    Last Transition Time:  2026-06-01T00:00:00Z
    Message:               no quota: 8 more needed
    Status:                False
    Type:                  QuotaReserved
    Last Transition Time:  2026-06-01T00:00:00Z
    Status:                True
    Type:                  Requeued
Events:                    <none>
)");
  const Resource& workload = reading.resources.at(0);
  EXPECT_EQ(join({workload.api_version, workload.kind, workload.name}, " "), "kueue.x-k8s.io/v1beta1 Workload train");
  EXPECT_THAT(workload.fields, ElementsAre(testing::Key("spec.podSets.0.count"), testing::Key("spec.queueName")));
  ASSERT_EQ(workload.conditions.size(), 2U);
  EXPECT_EQ(workload.conditions[0].message, "no quota: 8 more needed");
  EXPECT_EQ(workload.conditions[0].at.line, 14);
  EXPECT_EQ(workload.conditions[1].type, "Requeued");
}

}  // namespace
}  // namespace rca::read::kubectl
