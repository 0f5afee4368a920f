#include "kubectl_samples.hpp"

#include <gmock/gmock.h>

#include <random>

namespace rca::read::kubectl {
namespace {

constexpr std::string_view k_yaml_list = R"(user@host:~$ kubectl get pods,routes -o yaml
apiVersion: v1
items:
- kind: Pod
  metadata:
    name: web
  spec:
    initContainers:
    - name: proxy
      restartPolicy: Always
    containers:
    - name: server
      resources: {limits: &size {memory: 1Gi}}
  status:
    phase: Pending
    containerStatuses:
    - name: server
      state:
        waiting:
          message: 'it isn''t
            there'
          reason: ErrImagePull
- kind: HTTPRoute
  metadata:
    name: route
  spec:
    size: *size
    env: [{name: A, value: private}]
    password: private
    ports:
    - port: 80
  status:
    parents:
    - conditions:
      - {type: Accepted, status: "False", reason: NoMatchingParent}
kind: List
error: the next command failed
)";

constexpr std::string_view k_json_list = R"({
  "apiVersion": "v1",
  "items": [
    {
      "kind": "Event",
      "involvedObject": {"kind": "Pod", "name": "web"},
      "count": 3,
      "lastTimestamp": "2026-06-01T00:00:00Z",
      "message": "a \"quoted\" } brace",
      "reason": "Failed"
    },
    {
      "kind": "Event",
      "regarding": {"kind": "Node", "name": "n1"},
      "eventTime": "2026-06-01T00:01:00.000001Z",
      "series": {"count": 5, "lastObservedTime": "2026-06-01T00:02:00.000001Z"},
      "note": "rebooted",
      "reportingController": "kubelet"
    }
  ],
  "kind": "List"
}
after
)";

TEST(KubectlObject, ReadsAYamlListWithTrueLines) {
  const Reading reading = read_sample(k_yaml_list);
  const Pod& pod = reading.pods.at(0);
  EXPECT_EQ(pod.ready, false);
  EXPECT_EQ(pod.containers.at(0).kind, Container::Kind::sidecar);
  EXPECT_EQ(pod.containers.at(1).state.at, (Citation{"out.txt", 20, "it isn't\nthere"}));
  const Resource& route = reading.resources.at(0);
  EXPECT_THAT(route.fields, testing::ElementsAre(testing::Key("spec.ports.0.port")));
  EXPECT_EQ(route.conditions.at(0).at, (Citation{"out.txt", 35, "reason: NoMatchingParent"}));
  EXPECT_THAT(reading.gaps, testing::IsEmpty());
  EXPECT_THAT(reading.other_lines, testing::ElementsAre(testing::_, "error: the next command failed"));
}

TEST(KubectlObject, ReadsBothKindsOfEventFromJson) {
  const Reading reading = read_sample(k_json_list);
  ASSERT_EQ(reading.events.size(), 2U);
  EXPECT_EQ(reading.events[0].message, "a \"quoted\" } brace");
  EXPECT_EQ(reading.events[0].at.line, 9);
  EXPECT_EQ(reading.events[0].age, Seconds(120));
  const Event& newer = reading.events[1];
  EXPECT_EQ(join({newer.kind, newer.source, newer.message}, " "), "Node kubelet rebooted");
  EXPECT_EQ(newer.count, 5);
  EXPECT_EQ(newer.age, Seconds(0));
  EXPECT_GT(newer.last_seen, reading.events[0].last_seen);
  EXPECT_THAT(reading.other_lines, testing::Contains("after"));
}

TEST(KubectlObject, CitesOnlyTheValueOfCompactJson) {
  const Reading reading = read_sample(R"({"kind":"PodList","items":[{"metadata":{"name":"web"},)"
                                      R"("spec":{"containers":[{"args":["private"]}]},"status":{"phase":"Failed"}}]})");
  EXPECT_EQ(reading.pods.at(0).at, (Citation{"out.txt", 1, "phase: Failed"}));
}

TEST(KubectlObject, ReadsSeveralDocumentsAndABareStatusButNoManifestOfAPod) {
  const Reading reading = read_sample(
      "kind: Pod\nmetadata: {name: chart-test}\n---\n"
      "apiVersion: v1\nkind: Secret\nmetadata: {name: hub}\ndata: {a: private}\n---\n"
      "status:\n  phase: Failed\n");
  EXPECT_THAT(reading.pods, testing::IsEmpty());
  ASSERT_EQ(reading.resources.size(), 2U);
  EXPECT_EQ(reading.resources[0].fields.at("status.phase").at.line, 10);
  EXPECT_THAT(reading.resources[1].fields, testing::IsEmpty());
}

TEST(KubectlObject, KeepsNoFieldThatOnlyItsNameShowsToBeSecret) {
  const Reading reading = read_sample(
      "apiVersion: example.com/v1\nkind: Run\nmetadata: {name: r}\n"
      "spec:\n  params: [{name: HF_TOKEN, value: Zq5ec2e7}, {name: MODEL, value: small}]\n"
      "  NGC_KEY: Zq5ec2e7Xw91Zq5ec2e7Xw91\nstatus:\n  message: 'refused: token=Zq5ec2e7'\n");
  std::string values;
  for (const auto& [path, field] : reading.resources.at(0).fields) {
    values += field.value + field.at.text;
  }
  EXPECT_THAT(values, testing::AllOf(testing::HasSubstr("small"), testing::HasSubstr("refused")));
  EXPECT_THAT(values, testing::Not(testing::HasSubstr("Zq5ec2e7")));
}

TEST(KubectlObject, ReadsConditionsThatJsonpathOrJqPickedOut) {
  const std::string condition = R"({"lastTransitionTime":null,"reason":"Stalled","status":"True","type":"Failed"})";
  for (const std::string& text : {condition, "[" + condition + "]", R"({"conditions":[)" + condition + "]}",
                                  "[\n  {\n    " + condition.substr(1) + "\n]"}) {
    const Reading reading = read_sample(text);
    ASSERT_EQ(reading.resources.size(), 1U) << text;
    EXPECT_EQ(reading.resources[0].conditions.at(0).reason, "Stalled");
  }
}

TEST(KubectlObject, NamesAnEmptyListByItsFile) {
  const char* text = "{\n  \"apiVersion\": \"v1\",\n  \"items\": [],\n  \"kind\": \"List\"\n}";
  EXPECT_THAT(read_sample(text, "", "ns/pods.json").empty_lists, testing::ElementsAre(testing::Key("Pod")));
}

TEST(KubectlObject, KeepsWhatCameBeforeTheDamage) {
  const Reading json = read_sample(before(k_json_list, "\"reason\""));
  EXPECT_EQ(json.events.at(0).name, "web");
  EXPECT_THAT(json.gaps, testing::ElementsAre("out.txt: the JSON object at line 4 is damaged or cut"));

  const Reading yaml = read_sample("kind: Job\nstatus:\n  failed: 1\n  odd: a: b\n");
  EXPECT_EQ(yaml.resources.at(0).fields.at("status.failed").value, "1");
  EXPECT_THAT(yaml.gaps, testing::ElementsAre(testing::HasSubstr("damaged or cut at line 4")));
}

TEST(KubectlObject, NamesTheLimitOnNesting) {
  EXPECT_THAT(read_sample(R"({"kind":"Pod","metadata":)" + std::string(500, '[') + "\n").gaps,
              testing::ElementsAre(testing::HasSubstr("nested deeper than the limit of 100 levels")));
}

TEST(KubectlObject, GoesOnAfterAnOversizedItem) {
  std::string text = "apiVersion: v1\nitems:\n- kind: ConfigMap\n  data: |\n";
  text += "    " + std::string(std::size_t{5} << 20, 'x') + "\n- kind: Node\n  metadata: {name: n1}\nkind: List\n";
  const Reading reading = read_sample(text);
  EXPECT_EQ(reading.nodes.size(), 1U);
  EXPECT_THAT(reading.gaps, testing::ElementsAre(testing::HasSubstr("at line 3 is over the limit of 4 MiB")));
}

TEST(KubectlObject, CitesAFoldedMessageAsTheFileBreaksIt) {
  const auto event = [](const std::string& message) {
    return read_sample("kind: Event\nmessage: " + message).events.at(0);
  };
  const Event quoted = event("'it isn''t there: no\n  such flavor'\n");
  EXPECT_EQ(quoted.message, "it isn't there: no such flavor");
  EXPECT_EQ(quoted.at, (Citation{"out.txt", 2, "it isn't there: no\nsuch flavor"}));
  EXPECT_EQ(event("|-\n  no such\n  flavor\n").at, (Citation{"out.txt", 3, "no such\nflavor"}));
  EXPECT_EQ(event("ran it with --api-key\n  sesame\n").at.text, "ran it with --api-key\n[redacted]");
}

TEST(KubectlObject, RedactsAndCapsMessages) {
  const std::string token = "hf_" + std::string(34, 'a');
  const Reading reading = read_sample("kind: Event\nmessage: sent " + token + " " + std::string(9000, '.') + "\n");
  const Event& event = reading.events.at(0);
  EXPECT_THAT(event.message + event.at.text, testing::Not(testing::HasSubstr(token)));
  EXPECT_THAT(event.message, testing::StartsWith("sent [redacted]"));
  EXPECT_LT(event.message.size(), 4200U);
}

TEST(KubectlObject, CitesLinesThatExistHoweverTheTextIsDamaged) {
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    std::string text = std::string(k_yaml_list).append(k_json_list);
    for (int cut = 0; cut < 3; ++cut) {
      text.erase(random() % text.size(), random() % 30);
    }
    const auto lines = std::ssize(split(text, '\n'));
    for (const Event& event : read_sample(text).events) {
      EXPECT_TRUE(event.at.line >= 1 && event.at.line <= lines) << text;
    }
  }
}

}  // namespace
}  // namespace rca::read::kubectl
