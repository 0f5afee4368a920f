#include "changes/guide_folder.hpp"

#include <gmock/gmock.h>

namespace rca::changes {
namespace {

GuideFolder folder_of_lane(const std::string& guide, const std::string& scenario = "") {
  return {{.lane = {.guide = guide}, .settings = {{"THE_SCENARIO", scenario}}}, {"guides/{guide}", {"the-scenario"}}};
}

TEST(GuideFolder, TakesADashForASlash) {
  const GuideFolder folder = folder_of_lane("image-serving-split");
  EXPECT_TRUE(folder.holds("guides/image-serving-split/values.yaml"));
  EXPECT_TRUE(folder.holds("guides/image-serving/split/gpu/values.yaml"));
  EXPECT_FALSE(folder.holds("guides/image-serving/split-more/values.yaml"));
  EXPECT_FALSE(folder.holds("guides/image-serving/split"));
  EXPECT_TRUE(folder.shares("guides/image-serving/common.yaml"));
  EXPECT_FALSE(folder.shares("guides/image-serving/joined/values.yaml"));
  EXPECT_FALSE(folder_of_lane("").holds("guides/chat/values.yaml"));
}

TEST(GuideFolder, BelievesTheRunOverTheLanesName) {
  const GuideFolder folder = folder_of_lane("async-tenants", "batch-serving/async/tenants/");
  EXPECT_TRUE(folder.holds("guides/batch-serving/async/tenants/values.yaml"));
  EXPECT_THAT(folder.owners_files({}),
              testing::ElementsAre("guides/batch-serving/async/tenants/OWNERS", "guides/batch-serving/async/OWNERS",
                                   "guides/batch-serving/OWNERS"));
}

TEST(GuideFolder, GuessesWhereTheOwnersAreOnlyIfNoCommitShowsIt) {
  const GuideFolder folder = folder_of_lane("serving-split");
  EXPECT_THAT(folder.owners_files({}), testing::ElementsAre("guides/serving-split/OWNERS",
                                                            "guides/serving/split/OWNERS", "guides/serving/OWNERS"));
  EXPECT_THAT(folder.owners_files({{.files = {{"guides/serving-split/a.yaml"}}}}),
              testing::ElementsAre("guides/serving-split/OWNERS"));
  EXPECT_THAT(folder_of_lane("").owners_files({}), testing::IsEmpty());
}

}  // namespace
}  // namespace rca::changes
