#include "read/actions/legs.hpp"
#include "scene/scene.hpp"
#include "support/error.hpp"

#include <gmock/gmock.h>

namespace rca::read {
namespace {

using test::Scene;

Evidence read_scene(const Scene& scene) {
  return scene.results().front().evidence;
}

Strings texts_of(const Excerpt& excerpt) {
  Strings texts;
  std::ranges::transform(excerpt.lines, std::back_inserter(texts), &Line::text);
  return texts;
}

Lane lane_named(const std::string& file, const std::string& title = "") {
  return lane_of({.name = title, .path = ".github/workflows/" + file}, {}, test::default_context().config.conventions);
}

TEST(Lanes, TakeGuideAndPlatformFromBothGenerationsOfNames) {
  const Lane benchmark = lane_named("nightly-e2e-wide-ep-ibm-acc-gpu-vllm-x.yaml");
  EXPECT_EQ(benchmark.name, "nightly-e2e-wide-ep-ibm-acc-gpu-vllm-x");
  EXPECT_EQ(benchmark.guide, "wide-ep");
  EXPECT_EQ(benchmark.platform, "ocp");
  EXPECT_EQ(lane_named("nightly-e2e-basic-amd-ci-acc-rocm-vllm-x.yaml").platform, "amd-ci");
  const Lane unsuffixed = lane_named("nightly-e2e-basic.yml", "Nightly - Basic E2E (OpenShift)");
  EXPECT_EQ(unsuffixed.guide, "basic");
  EXPECT_EQ(unsuffixed.platform, "ocp");
}

TEST(Legs, AnArtifactGoesToTheLegThatUploadedOrIsNamedInIt) {
  const auto results =
      Scene()
          .job({{"Test", "Artifact dump has been successfully uploaded!", "failure"}}, "e2e (basic, gke)")
          .job({{"Test", ""}}, "e2e (basic, openshift) / run")
          .file("dump/a.log", "a")
          .file("logs-basic-openshift/b.log", "b")
          .file("logs-basic/c.log", "c")
          .results();
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0].evidence.artifacts, Strings{"dump"});
  EXPECT_EQ(results[1].evidence.artifacts, Strings{"logs-basic-openshift"});
  EXPECT_EQ(results[1].evidence.lane.platform, "ocp");
  EXPECT_THAT(sentences_of(results[0].evidence.gaps),
              testing::ElementsAre(testing::HasSubstr("'logs-basic' was left out")));
}

TEST(JobLog, StepsThatShareASecondAreSplitAtTheirHeaders) {
  const Evidence read = read_scene(
      Scene().job({{"Deploy", "one"}, {"Standup", "### Standup attempt 3/3", "failure"}, {"Debug", "three"}}));
  EXPECT_EQ(texts_of(read.steps.at(0).output), Strings{"one"});
  EXPECT_EQ(read.steps.at(1).retries, 2);
  EXPECT_EQ(texts_of(read.steps.at(2).output), Strings{"three"});
  EXPECT_EQ(read.settings.at("NAMESPACE"), "nightly");
}

TEST(JobLog, AGroupThatAProgramPrintsIsOutput) {
  const Evidence read = read_scene(Scene().job({{"Test", "##[group]Run unit tests\nfirst test\n##[endgroup]"}}));
  EXPECT_THAT(texts_of(read.steps.at(0).output), testing::Contains("first test"));
}

TEST(JobLog, AloneItsLastErrorIsTheOneThatStoppedIt) {
  const Scene run = Scene().job(
      {{"a", "tolerated", "failure", "lint"}, {"b", "fatal", "failure", "make check"}, {"c", "", "success", "true"}});
  const Result result = Scene().file("job.txt", run.files().at("logs/1.txt")).results().front();
  EXPECT_EQ(result.diagnosis.status, Status::failed);
  EXPECT_EQ(result.diagnosis.failed_step, "Run make check");
}

TEST(JobLog, PaddedLinesAreReadAlike) {
  const std::string log = Scene().job({{"b", "fatal", "failure", "make check"}}).files().at("logs/1.txt");
  const Result result = Scene().file("job.txt", replace_all(log, "\n", "  \n")).results().front();
  EXPECT_EQ(result.diagnosis.failed_step, "Run make check");
}

TEST(LooseFiles, DescribeTextMayEndItsLinesInCr) {
  const Evidence read = read_scene(Scene().file("pod.txt", replace_all(test::ready_pod("a").text(), "\n", "\r")));
  EXPECT_EQ(read.cluster.pods.at(0).name, "a");
}

TEST(ImageMetadata, OnlyImagesAreOverridesAndAnEmptyFileIsAGap) {
  const auto read_with = [](const char* json) {
    return read_scene(Scene().failed_wait().file("m/image-metadata.json", json));
  };
  EXPECT_EQ(read_with(R"({"wvaImageTag": "v2", "remarks": "checked"})").images.overrides,
            (StringMap{{"wvaImageTag", "v2"}}));
  EXPECT_EQ(sentences_of(read_with("").gaps), Strings{"m/image-metadata.json: it is empty, or no text"});
}

TEST(LogOwners, FollowFromFileNamesAndPrefixes) {
  const Evidence read = read_scene(Scene()
                                       .file("pods.txt", test::ready_pod("scaler").text())
                                       .file("wva-scaler.log", "a")
                                       .file("scaler-previous.log", "b")
                                       .file("scaler_server.log", "c")
                                       .file("scaler-notes.log", "d")
                                       .file("all.log", "[pod/other-0/proxy] e\n"));
  std::vector<std::tuple<std::string, std::string, std::string, bool>> owners;
  owners.reserve(read.logs.size());
  for (const Log& log : read.logs) {
    owners.emplace_back(log.excerpt.lines.at(0).text, log.pod, log.container, log.previous);
  }
  using Owner = decltype(owners)::value_type;
  EXPECT_THAT(owners,
              testing::UnorderedElementsAre(Owner{"a", "scaler", "server", false}, Owner{"b", "scaler", "server", true},
                                            Owner{"c", "scaler", "server", false}, Owner{"d", "", "", false},
                                            Owner{"e", "other-0", "proxy", false}));
}

TEST(RunFolders, AreFoundBelowATopFolderAndCitedFromTheirRoot) {
  const Scene run = Scene().failed_wait();
  Scene nested;
  for (const auto& [name, text] : run.files()) {
    nested.file("saved/run-77/" + name, text);
  }
  const Evidence read = read_scene(nested);
  EXPECT_EQ(read.run->id, 77);
  EXPECT_EQ(read.steps.at(0).file, "logs/1.txt");
}

TEST(RunFolders, ADamagedPartIsAGap) {
  const Evidence read =
      read_scene(Scene().failed_wait().file("run.json", "{\"id\": 7").file("m/image-metadata.json", "[]"));
  EXPECT_EQ(read.status, Status::failed);
  EXPECT_THAT(sentences_of(read.gaps), testing::ElementsAre(testing::StartsWith("run.json: not valid JSON"),
                                                            testing::StartsWith("m/image-metadata.json")));
}

TEST(LooseFiles, WithNothingReadableAreRefused) {
  EXPECT_THROW(Scene().file("empty.log", "\n").results(), Error);
}

}  // namespace
}  // namespace rca::read
