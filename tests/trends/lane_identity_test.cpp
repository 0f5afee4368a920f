#include "trends/lane_identity.hpp"

#include "helpers/nights.hpp"

#include <gmock/gmock.h>

namespace rca::trends {
namespace {

/// One run a night, with a matrix leg for each of its values.
std::vector<Outcome> matrix_nights(const std::vector<Strings>& values_by_night) {
  std::vector<Outcome> legs;
  for (int night = 0; night < std::ssize(values_by_night); ++night) {
    for (const std::string& values : values_by_night[night]) {
      Outcome& leg = legs.emplace_back(test::outcome_by_letter('P', night));
      leg.lane = {"ci (" + values + ")", "ci"};
      leg.job = "e2e (" + values + ")";
    }
  }
  return legs;
}

Strings present_names(const std::vector<Outcome>& legs, int present_night = 20) {
  Strings names;
  for (const Outcome& leg : identify_lanes(legs, test::night_start(present_night))) {
    names.push_back(leg.lane.name);
  }
  return names;
}

TEST(LaneIdentity, ABumpedVersionOrDateKeepsItsLane) {
  EXPECT_THAT(present_names(matrix_nights(
                  {{"5.10-20260101.0137", "6.1-20260101.0137"}, {"5.10-20260202.0134", "6.1-20260202.0134"}})),
              testing::ElementsAre("ci (5.10-20260202.0134)", "ci (6.1-20260202.0134)", "ci (5.10-20260202.0134)",
                                   "ci (6.1-20260202.0134)"));
  EXPECT_THAT(present_names(matrix_nights({{"v1.30.2", "v1.31.4"}, {"v1.30.3", "v1.31.5"}})),
              testing::ElementsAre("ci (v1.30.3)", "ci (v1.31.5)", "ci (v1.30.3)", "ci (v1.31.5)"));
}

TEST(LaneIdentity, VersionsThatRunSideBySideAndOtherValuesStayApart) {
  EXPECT_THAT(present_names(matrix_nights({{"1.30", "gke"}, {"1.30", "1.31", "eks"}})),
              testing::ElementsAre("ci (1.30)", "ci (gke)", "ci (1.30)", "ci (1.31)", "ci (eks)"));
  // Nothing says which of the two became which.
  EXPECT_THAT(present_names(matrix_nights({{"1.28", "1.29"}, {"1.30", "1.31"}})),
              testing::ElementsAre("ci (1.28)", "ci (1.29)", "ci (1.30)", "ci (1.31)"));
}

TEST(LaneIdentity, ANamesakeTakesOverOnlyFromAWorkflowThatHasStopped) {
  std::vector<Outcome> legs = test::nights("P P P P P P P P");
  for (Outcome& leg : legs) {
    const bool is_renamed = &leg >= &legs[6];
    leg.lane.name = leg.lane.workflow = is_renamed ? "new" : "old";
    leg.workflow_id = is_renamed ? 2 : 1;
    leg.workflow_name = "Nightly";
  }
  EXPECT_THAT(present_names(legs), testing::Each("new"));
  EXPECT_EQ(identify_lanes(legs, test::night_start(20)).front().lane.stored_name(), "old");

  legs.pop_back();
  legs.back().created -= std::chrono::hours{2};  // and the old one is not due yet
  EXPECT_EQ(present_names(legs, 6).front(), "old");
  legs.back().workflow_id = 1;
  EXPECT_EQ(present_names(legs, 6).front(), "new");
}

}  // namespace
}  // namespace rca::trends
