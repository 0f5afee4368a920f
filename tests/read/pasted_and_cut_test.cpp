#include "scene/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace rca::read {
namespace {

Diagnosis diagnosis_of_paste(const std::string& text, const std::string& name = "paste.txt") {
  return test::Scene().file(name, text).diagnosis();
}

std::string pasted_as(std::string_view form, std::string_view text) {
  std::string result;
  for (const std::string_view line : split(text, '\n')) {
    result += fmt::format(fmt::runtime(form), line) + "\n";
  }
  return result;
}

constexpr std::string_view k_healthy_json_list =
    R"({"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod",)"
    R"("metadata":{"name":"a"},"spec":{"containers":[{"name":"c"}]},"status":{"conditions":[{"status":"True",)"
    R"("type":"Ready"}],"containerStatuses":[{"name":"c","ready":true,"state":{"running":{}}}],"phase":"Running"}}],)"
    R"("kind":"List"})";

constexpr std::string_view k_healthy_yaml_list = R"(apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    uid: u
  status:
    conditions:
    - status: "True"
      type: Ready
    containerStatuses:
    - name: c
      ready: true
    phase: Running
kind: List
)";

TEST(PastedOutput, IsReadBehindAnyMargin) {
  test::DescribedPod pod = test::crashing_pod("a");
  pod.last_reason = "OOMKilled";
  pod.exit_code = 137;
  const std::string table = "NAME   READY   STATUS      RESTARTS   AGE\na      0/1     OOMKilled   3          5m\n";
  for (const std::string& text : {pod.text(), table}) {
    for (const char* form : {"{}", "    {}", "\t{}", "> {}", ">{}", "> >   {}", "│ {:<150} │"}) {
      const std::string paste = "It broke:\n" + pasted_as(form, "```\n" + text + "```") + "Any idea?\n";
      const Finding cause = diagnosis_of_paste(paste).cause.value_or(Finding());
      EXPECT_EQ(cause.category, "crash.oom-host") << paste;
      EXPECT_EQ(cause.pod, "a") << paste;
    }
  }
}

TEST(PastedOutput, MayBeQuotedJsonOrYaml) {
  const std::string json = "{\n  " + std::string(k_healthy_json_list.substr(1));
  EXPECT_EQ(diagnosis_of_paste(pasted_as("> {}", json)).safe_to_continue, true);
  EXPECT_EQ(diagnosis_of_paste(pasted_as("> {}", k_healthy_yaml_list)).safe_to_continue, true);
  EXPECT_EQ(diagnosis_of_paste(pasted_as("  {}", k_healthy_yaml_list)).safe_to_continue, true);
}

TEST(PastedOutput, ThatIsNotUnderstoodIsAGap) {
  EXPECT_THAT(sentences_of(diagnosis_of_paste(pasted_as("* {}", test::crashing_pod().text())).gaps),
              testing::ElementsAre(testing::HasSubstr("their state was not read")));
  EXPECT_THAT(sentences_of(diagnosis_of_paste("It broke.\n", "notes.md").gaps),
              testing::ElementsAre(testing::HasSubstr("no file holds a log")));
}

TEST(CutOutput, BlamesNoHealthyPodAndIsNotSafeToGoOn) {
  const std::string described = test::ready_pod("a").text();
  for (const std::string_view whole : {k_healthy_json_list, k_healthy_yaml_list, std::string_view(described)}) {
    EXPECT_EQ(diagnosis_of_paste(std::string(whole)).safe_to_continue, true);
    const std::size_t end_of_state = std::min(whole.rfind("Running"), whole.find("Restart Count"));
    for (std::size_t size = 1; size <= end_of_state; size += 3) {
      const std::string cut(whole.substr(0, size));
      const Diagnosis diagnosis = diagnosis_of_paste(cut);
      EXPECT_EQ(diagnosis.status, Status::clean) << cut;
      EXPECT_NE(diagnosis.safe_to_continue, true) << cut;
    }
  }
}

TEST(CutOutput, StillShowsAFailureBeforeTheCut) {
  const std::string described = test::crashing_pod("a").text();
  const Diagnosis diagnosis = diagnosis_of_paste(std::string(before(described, "Restart Count")));
  EXPECT_EQ(diagnosis.cause->pod, "a");
  EXPECT_THAT(sentences_of(diagnosis.gaps), testing::Contains(testing::HasSubstr("is cut")));
}

TEST(CutOutput, BesideHealthyPodsIsNotSafeToGoOn) {
  const test::Scene scene = test::Scene().pod(test::ready_pod("a")).file("more.json", "");
  EXPECT_EQ(scene.diagnosis().safe_to_continue, std::nullopt);
}

}  // namespace
}  // namespace rca::read
