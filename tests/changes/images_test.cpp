#include "changes/images.hpp"

#include <gmock/gmock.h>

namespace rca::changes {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

/// One pod for each pair of an image and its id.
Evidence running(const std::vector<std::pair<std::string, std::string>>& images, StringMap tags = {}) {
  Evidence evidence{.images = {.tags = std::move(tags)}};
  for (const auto& [image, id] : images) {
    evidence.cluster.pods.push_back({.containers = {{.image = image, .image_id = id}}});
  }
  return evidence;
}

TEST(ImageChanges, NamesANewDigestUnderTheSameTag) {
  EXPECT_THAT(image_changes(running({{"r.test/a/cuda:latest", "docker-pullable://r.test/a/cuda@sha256:aa"}}),
                            running({{"r.test/a/cuda", "r.test/a/cuda@sha256:bb"}}), ""),
              ElementsAre(FieldsAre("r.test/a/cuda", "latest", "latest", "sha256:aa", "sha256:bb")));
}

TEST(ImageChanges, AreFoundInAJobsTableOfImagesToo) {
  EXPECT_THAT(image_changes({.cluster = {.images = {"r.test/a:1", "r.test/b:1"}}},
                            {.cluster = {.images = {"r.test/a:2", "r.test/b:1"}}}, ""),
              ElementsAre(FieldsAre("r.test/a", "1", "2", "", "")));
}

TEST(SourceChanges, NameWhatBothJobsClonedAtAnotherCommit) {
  const Evidence pass{.source_commits = {{"harness", "aaaaaaa"}, {"same", "bbbbbbb"}, {"own", "ccccccc"}}};
  const Evidence failure{
      .run = rca::Run{.sha = "dddddddd"},
      .source_commits = {{"harness", "eeeeeee"}, {"same", "bbbbbbb0"}, {"own", "ddddddd"}, {"new", "fffffff"}}};
  EXPECT_THAT(source_changes(pass, failure), ElementsAre(FieldsAre("harness", "aaaaaaa", "eeeeeee", true)));
}

TEST(ImageChanges, WhatOnlyOneRunShowsIsNoChange) {
  const auto full = running({{"r.test/a:1", "r.test/a@sha256:aa"}, {"r.test/b:1", "r.test/b@sha256:bb"}}, {{"a", "1"}});
  for (const auto& part : {running({}), running({{"r.test/a:1", ""}}), running({{"r.test/a:1", "sha256:cc"}}),
                           running({{"r.test/c:2", "r.test/c@sha256:cc"}}, {{"c", "2"}})}) {
    EXPECT_THAT(image_changes(full, part, ""), IsEmpty());
    EXPECT_THAT(image_changes(part, full, ""), IsEmpty());
  }
}

TEST(ImageChanges, ADigestThatAlsoRanInThePassIsNoChange) {
  EXPECT_THAT(image_changes(running({{"redis:7", "redis@sha256:aa"}, {"redis:7", "redis@sha256:bb"}}),
                            running({{"docker.io/library/redis:7", "docker.io/library/redis@sha256:bb"}}), ""),
              IsEmpty());
}

TEST(ImageChanges, ATagThatPodsAndMetadataBothShowIsNamedOnce) {
  EXPECT_THAT(image_changes(running({{"r.test:5000/a:v1", "r.test:5000/a@sha256:aa"}}, {{"a", "v1"}, {"b", "v1"}}),
                            running({{"r.test:5000/a:v2", ""}}, {{"a", "v2"}, {"b", "v2"}}), ""),
              ElementsAre(FieldsAre("r.test:5000/a", "v1", "v2", "sha256:aa", ""), FieldsAre("b", "v1", "v2", "", "")));
}

TEST(ImageChanges, TheCulpritsComesFirstAndThenMovedTags) {
  const auto changes =
      image_changes(running({{"r.test/a:1", ""}, {"r.test/b:1", "b@sha256:aa"}, {"r.test/c:1", ""}}),
                    running({{"r.test/a:2", ""}, {"r.test/b:1", "b@sha256:bb"}, {"r.test/c:2", ""}}), "r.test/c:2");
  ASSERT_EQ(changes.size(), 3);
  EXPECT_EQ(changes[0].image, "r.test/c");
  EXPECT_EQ(changes[1].image, "r.test/b");
}

TEST(WorkflowChanges, NamesAReusableWorkflowAtAnotherCommit) {
  const rca::Run pass{
      .sha = "old",
      .referenced_workflows = {{"a/infra/e2e.yaml@v1", "1"}, {"a/b/own.yaml@old", "old"}, {"a/c/x@v", "5"}}};
  const rca::Run failure{.sha = "new",
                         .referenced_workflows = {{"a/infra/e2e.yaml@main", "2"},
                                                  {"a/infra/e2e.yaml@main", "2"},
                                                  {"a/b/own.yaml@new", "new"},
                                                  {"a/c/x@v", "5"},
                                                  {"a/infra/added.yaml@main", "2"}}};
  EXPECT_THAT(workflow_changes(pass, failure), ElementsAre(FieldsAre("a/infra/e2e.yaml", "1", "2", false)));
}

}  // namespace
}  // namespace rca::changes
