#include "kubectl_samples.hpp"

#include <gmock/gmock.h>

namespace rca::read::kubectl {
namespace {

TEST(KubectlTable, ReadsPodsWideOrWithoutAHeader) {
  const Reading reading = read_sample(R"(NAMESPACE   NAME   READY   STATUS      RESTARTS      AGE   IP         NODE
ci          a      1/2     Init:0/1    7 (2m ago)    1h    10.0.0.1   gpu-1
waiting for pods
pod/b   2/2   Running   0   2d3h
)");
  ASSERT_EQ(reading.pods.size(), 2U);
  const Pod& first = reading.pods[0];
  EXPECT_EQ(join({first.ns, first.name, first.status, first.node}, " "), "ci a Init:0/1 gpu-1");
  EXPECT_EQ(first.restarts, 7);
  EXPECT_EQ(first.ready, false);
  EXPECT_EQ(reading.pods[1].ready, true);
  EXPECT_EQ(reading.pods[1].status_at.line, 4);
  EXPECT_THAT(reading.other_lines, testing::ElementsAre("waiting for pods"));
}

TEST(KubectlTable, ReadsEventsInEachLayout) {
  const Reading reading = read_sample(R"(5m   Warning   FailedCreate   replicaset/web-5d   Error creating: denied
LAST SEEN          TYPE      REASON    OBJECT    MESSAGE
2m (x9 over 10m)   Warning   BackOff   Pod/web   Back-off pulling image
LAST SEEN   TYPE      REASON    OBJECT      SUBOBJECT   SOURCE        MESSAGE      FIRST SEEN   COUNT   NAME
1m          Warning   Stuck     widget/w1               kubelet, n1   it is late   9m           3       w1.17a
)");
  ASSERT_EQ(reading.events.size(), 3U);
  EXPECT_EQ(reading.events[0].kind + " " + reading.events[0].message, "ReplicaSet Error creating: denied");
  EXPECT_EQ(reading.events[1].count, 9);
  EXPECT_EQ(reading.events[1].age, Seconds(120));
  const Event& wide = reading.events[2];
  EXPECT_EQ(join({wide.kind, wide.name, wide.source, wide.message}, "|"), "widget|w1|kubelet|it is late");
  EXPECT_EQ(wide.count, 3);
}

TEST(KubectlTable, ReadsOtherKindsByTheirColumnsRowsOrCommand) {
  const Reading reading = read_sample(R"(NAME    STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
a       Pending                                      fast           5m
NAME                    READY   AGE
statefulset.apps/b      0/2     5m
+ kubectl -n ci get pytorchjobs
NAME   STATE       AGE
c      Suspended   5m
NAME    STATUS                        ROLES    AGE   VERSION
gpu-1   NotReady,SchedulingDisabled   <none>   9d    v1.33.1
done
)");
  ASSERT_EQ(reading.resources.size(), 3U);
  EXPECT_EQ(reading.resources[0].fields.at("status.phase").value, "Pending");
  EXPECT_EQ(reading.resources[0].fields.at("spec.storageClassName").value, "fast");
  EXPECT_EQ(reading.resources[1].kind + reading.resources[1].fields.at("spec.replicas").value, "StatefulSet2");
  EXPECT_EQ(reading.resources[2].kind + reading.resources[2].fields.at("columns.STATE").value, "PyTorchJobSuspended");
  EXPECT_TRUE(reading.nodes.at(0).unschedulable);
  EXPECT_EQ(reading.nodes[0].conditions.at(0).status, "False");
  EXPECT_THAT(reading.other_lines, testing::ElementsAre("+ kubectl -n ci get pytorchjobs", "done"));
}

TEST(KubectlTable, NotesAnEmptyListWithTheKindThatWasAskedFor) {
  const Reading reading = read_sample("$ oc get pvc -n ci\nNo resources found in ci namespace.\nNo resources found\n");
  EXPECT_THAT(reading.empty_lists, testing::ElementsAre(testing::Key(""), testing::Key("PersistentVolumeClaim")));
}

TEST(KubectlTable, LeavesOtherProgramsOutputAlone) {
  for (const char* text : {
           "NAME   \tNAMESPACE\tREVISION\tSTATUS\nweb    \tci       \t1       \tdeployed",
           "NAME     LOCATION     MASTER_VERSION  STATUS\nnightly  us-central1  1.33.1          RUNNING",
           "NAME   CPU(cores)   MEMORY(bytes)\nweb    5m           10Mi",
           "Name: torch\nVersion: 2.8.0",
           R"({"level":"error","kind":"Pod","metadata":{"name":"web"}})",
           R"({"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure"})",
           "{\n  \"error\": {\n    \"kind\": \"Timeout\"\n  }\n}",
           "status: failed\nkind: of odd",
           "shards   3/4   Loading   12   seconds",
       }) {
    EXPECT_FALSE(holds_kubectl_output(text)) << text;
  }
}

TEST(KubectlTable, BoundsThePodsButKeepsTheLastOfARepeatedTable) {
  std::string polled;
  std::string many;
  for (int i = 0; i < 10'050; ++i) {
    polled += "web   0/1   Pending   0   1m\n";
    many += "web-" + std::to_string(i) + "   1/1   Running   0   1m\n";
  }
  const Reading last = read_sample(polled + "web   1/1   Running   0   2m\n");
  EXPECT_EQ(last.pods.at(0).ready, true);
  EXPECT_THAT(last.gaps, testing::IsEmpty());
  EXPECT_THAT(read_sample(many).gaps, testing::ElementsAre("out.txt: only the first 10000 pods were read"));
}

}  // namespace
}  // namespace rca::read::kubectl
