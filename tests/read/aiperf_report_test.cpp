#include "scene/scene.hpp"

#include <gmock/gmock.h>

namespace rca::read {
namespace {

// Composed, and laid out as Rich does for 80 columns.
constexpr const char* k_aiperf_report = R"report(15:04:15 INFO
15:04:15 INFO     Diagnostic Report: bench
15:04:15 INFO     ────────────────────────
 POD                       STATUS   RESTARTS  NODE                       ISSUES
 aiperf-chat-load-7f2a-c…  Running         4  gke-bench-pool-1-5d1c2a7…       2
 aiperf-chat-load-7f2a-w…  Pending         0  -                               1
 aiperf-chat-load-7f2a-w…  Running         0  gpu-2                           0
15:04:15 INFO
15:04:15 INFO     Problems Found
15:04:15 INFO     ──────────────
15:04:15 ERROR    ✗ [aiperf-chat-load-7f2a-controller-0-0-x7k2q]
                  CrashLoopBackOff (container: control-plane)
15:04:15 INFO       Suggestion: Look into the log, where there may be a word on
                  root cause.
15:04:15 INFO       Detail: back-off 1m20s restarting failed
                  container=control-plane
                  pod=aiperf-chat-load-7f2a-controller-0-0-x7k2q_bench(5b0c1f7e-
                  1111-4222-8333-444455556666)
15:04:15 ERROR    ✗ [aiperf-chat-load-7f2a-controller-0-0-x7k2q] OOMKilled
                  (previous) (container: control-plane)
15:04:15 INFO       Suggestion: It ran out of memory.
                  Give it more.
15:04:15 ERROR    ✗ [aiperf-chat-load-7f2a-workers-0-0-b4m9t] Unschedulable
                  (container: -)
15:04:15 INFO       Suggestion: Look at the nodes.
15:04:15 INFO       Detail: 0/2 nodes are available: 2 Insufficient memory.
                  preemption: 0/2 nodes are available: 2 No preemption victims
                  found for incoming pod.
15:04:15 INFO
15:04:15 INFO     Benchmark Diagnostics
15:04:15 INFO     ─────────────────────
15:04:15 WARNING  ! High request error rate: 42.0% of requests failed
15:04:15 INFO       Impact: CUDA out of memory would explain it
15:04:15 INFO
15:04:15 INFO     Warning Events
15:04:15 INFO     ──────────────
 TYPE     REASON            OBJECT                 MESSAGE                COUNT
 Warning  FailedScheduling  Pod/aiperf-chat-load…  0/2 nodes are              7
                                                   available: 2
                                                   Insufficient memory.
                                                   preemption: 0/2 nodes
                                                   are available: 2 No
                                                   preemption victims
                                                   found for i
 Warning  BackOff           Pod/aiperf-chat-load…  Back-off restarting       12
                                                   failed container
                                                   control-plane
15:04:15 INFO
15:04:15 INFO     Node Resources
15:04:15 INFO     ──────────────
 NODE                READY      CPU             MEMORY  GPU  PRESSURE
 gke-bench-pool-1-…  Yes    7910m/8  29077444Ki/32874…    -  MemoryPressure,
                                                             DiskPressure
 gpu-2               No         8/8          30Gi/32Gi  4/8  -
15:04:15 INFO
15:04:15 INFO     Problem Pod Logs
15:04:15 INFO     ────────────────
15:04:15 INFO     --- aiperf-chat-load-7f2a-controller-0-0-x7k2q/control-plane
                  ---
loading the dataset
15:04:15 INFO     --- aiperf-chat-load-7f2a-controller-0-0-x7k2q/api ---
<logs unavailable>
15:04:15 INFO
15:04:15 INFO     Summary
15:04:15 INFO     ───────
15:04:15 INFO     Pods: 3 total, 2 running, 2 with issues
15:04:15 INFO     Warning events: 2
15:04:15 WARNING  ! Nodes under pressure: gke-bench-pool-1-5d1c2a7e-x9zq
)report";

constexpr const char* k_controller = "aiperf-chat-load-7f2a-controller-0-0-x7k2q";

Evidence read_aiperf_report() {
  return test::Scene().file("debug.txt", k_aiperf_report).results().front().evidence;
}

TEST(AiperfReport, GivesEachRowItsWholeNameAndItsProblems) {
  const std::vector<Pod> pods = read_aiperf_report().cluster.pods;
  ASSERT_EQ(pods.size(), 3U);
  EXPECT_EQ(join({pods[0].ns, pods[0].name, pods[0].phase}, " "), std::string("bench ") + k_controller + " Running");
  EXPECT_EQ(pods[0].ready, false);
  const Container& container = pods[0].containers.at(0);
  EXPECT_EQ(join({container.name, container.state.reason, container.last_state.reason}, " "),
            "control-plane CrashLoopBackOff OOMKilled");
  EXPECT_THAT(container.state.message, testing::EndsWith("(5b0c1f7e-1111-4222-8333-444455556666)"));
  EXPECT_EQ(container.restarts, 4);
  EXPECT_EQ(pods[1].name, "aiperf-chat-load-7f2a-workers-0-0-b4m9t");
  EXPECT_THAT(pods[1].conditions.at(0).message, testing::HasSubstr("Insufficient memory. preemption: 0/2"));
  EXPECT_EQ(pods[2].ready, true);
}

TEST(AiperfReport, JoinsTheWrappedCellsOfEventsAndNodes) {
  const ClusterFacts cluster = read_aiperf_report().cluster;
  ASSERT_EQ(cluster.events.size(), 2U);
  EXPECT_EQ(cluster.events[1].message, "Back-off restarting failed container control-plane");
  EXPECT_EQ(cluster.events[1].count, 12);
  ASSERT_EQ(cluster.nodes.size(), 2U);
  EXPECT_EQ(cluster.nodes[0].name, cluster.pods.at(0).node);
  EXPECT_EQ(cluster.nodes[0].conditions.at(2).type, "DiskPressure");
  EXPECT_EQ(cluster.nodes[1].conditions.at(0).status, "False");
  EXPECT_EQ(cluster.nodes[1].allocatable.at("nvidia.com/gpu"), "4");
}

TEST(AiperfReport, TiesLogsToContainersAndLeavesItsAdviceOut) {
  const std::vector<Log> logs = read_aiperf_report().logs;
  ASSERT_EQ(logs.size(), 2U);
  EXPECT_EQ(join({logs[0].pod, logs[0].container, logs[0].excerpt.lines.at(0).text}, " "),
            std::string(k_controller) + " control-plane loading the dataset");
  const auto line_with = [](const char* text) { return testing::Field(&Line::text, testing::HasSubstr(text)); };
  EXPECT_THAT(logs[1].excerpt.lines, testing::Contains(line_with("High request error rate")));
  EXPECT_THAT(logs[1].excerpt.lines, testing::Not(testing::Contains(line_with("out of memory"))));
}

TEST(AiperfReport, IsReadInsideAJobsLog) {
  const Diagnosis diagnosis =
      test::Scene()
          .job({{"Wait for pods", "error: timed out waiting for the condition", "failure"}, {"Debug", k_aiperf_report}})
          .diagnosis();
  EXPECT_THAT(diagnosis.pod_problems, testing::Contains(testing::Field(&PodProblem::pod, k_controller)));
}

TEST(AiperfReport, TheListOfJobsGivesTheirPhases) {
  const Evidence evidence = test::Scene()
                                .file("list.txt",
                                      " NAME  NAMESPACE  PHASE   WORKERS  PROGRESS  THROUGHPUT  LATENCY  AGE\n"
                                      " chat  bench      Failed      0/2       40%    12.5 rps        -  5m\n")
                                .results()
                                .front()
                                .evidence;
  const Resource& job = evidence.cluster.resources.at(0);
  EXPECT_EQ(join({job.kind, job.ns, job.name, job.fields.at("status.phase").value}, " "),
            "AIPerfJob bench chat Failed");
}

}  // namespace
}  // namespace rca::read
