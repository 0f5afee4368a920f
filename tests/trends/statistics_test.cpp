#include "trends/statistics.hpp"

#include <gmock/gmock.h>

namespace rca::trends {
namespace {

// The four examples of Newcombe (1998), Statistics in Medicine 17:857, by his method 3.
TEST(WilsonInterval, MatchesThePublishedExamples) {
  const std::vector<std::pair<Share, Interval>> examples = {{{81, 263}, {0.2553, 0.3662}},
                                                            {{15, 148}, {0.0624, 0.1605}},
                                                            {{0, 20}, {0, 0.1611}},
                                                            {{1, 29}, {0.0061, 0.1718}}};
  for (const auto& [share, expected] : examples) {
    EXPECT_NEAR(wilson_interval(share).low, expected.low, 5e-5);
    EXPECT_NEAR(wilson_interval(share).high, expected.high, 5e-5);
  }
}

TEST(WilsonInterval, KnowsNothingOfNoRunsAndEndsAtOne) {
  EXPECT_EQ(wilson_interval({0, 0}).low, 0);
  EXPECT_EQ(wilson_interval({0, 0}).high, 1);
  EXPECT_EQ(wilson_interval({7, 7}).high, 1);
}

TEST(FisherExact, MatchesTheTeaTastingExperiment) {
  EXPECT_NEAR(fisher_exact({4, 4}, {0, 4}), 2.0 / 70, 1e-12);
  EXPECT_NEAR(fisher_exact({3, 4}, {1, 4}), 34.0 / 70, 1e-12);
}

TEST(FisherExact, MatchesWhatSciPyGivesFarIntoTheTail) {
  EXPECT_NEAR(fisher_exact({4, 18}, {3, 4}), 0.07655502392344499, 1e-12);
  EXPECT_NEAR(fisher_exact({6, 43}, {108, 308}), 0.005092697748126, 1e-12);
  EXPECT_NEAR(fisher_exact({22, 22}, {0, 102}) / 7.175066786244549e-25, 1, 1e-8);
  EXPECT_NEAR(fisher_exact({94, 142}, {3577, 20565}) / 2.069356340993818e-37, 1, 1e-8);
}

TEST(FisherExact, FindsNothingInEqualOrEmptySamples) {
  EXPECT_NEAR(fisher_exact({2, 7}, {8, 28}), 1, 1e-9);
  EXPECT_NEAR(fisher_exact({0, 0}, {3, 9}), 1, 1e-9);
}

TEST(HolmRejections, LoosensStepByStepAndStopsAtTheFirstMiss) {
  EXPECT_THAT(holm_rejections({0.016, 0.04, 0.03, 0.005}, 0.05), testing::ElementsAre(true, false, false, true));
  EXPECT_TRUE(holm_rejections({}, 0.05).empty());
}

}  // namespace
}  // namespace rca::trends
