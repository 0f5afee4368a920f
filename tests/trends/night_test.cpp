#include "trends/night.hpp"

#include "helpers/nights.hpp"

#include <gmock/gmock.h>

namespace rca::trends {
namespace {

/// The night with that number, of a lane on gke and one on ocp.
Night night_of(int number, std::string_view gke, std::string_view ocp = "", Seconds elapsed = std::chrono::days{2}) {
  std::vector<Outcome> outcomes = test::nights(gke);
  std::ranges::move(test::nights(ocp, "ocp"), std::back_inserter(outcomes));
  const auto lanes = verdict::group_by_lane(outcomes);
  const Time from = test::night_start(number);
  std::vector<Judged> legs;
  for (const verdict::LaneRecord& lane : lanes) {
    for (const verdict::LaneRun& run : lane.runs) {
      if (run.last().created >= from) {
        legs.push_back({run.last(), {.streak = verdict::streak_of(run.last(), lane)}});
      }
    }
  }
  return summarise_night(legs, lanes, from, from + std::chrono::days{1}, from + elapsed);
}

Strings incident_ids(const Night& night) {
  Strings ids;
  std::ranges::transform(night.incidents, std::back_inserter(ids), &Incident::id);
  return ids;
}

TEST(Incidents, AGuidesCauseGroupsAcrossPlatformsAndAClustersDoesNot) {
  EXPECT_EQ(incident_ids(night_of(1, "P B", "P B")), Strings{"B"});
  EXPECT_EQ(incident_ids(night_of(1, "P A", "P A")), (Strings{"A@gke", "A@ocp"}));
}

TEST(Incidents, ASymptomJoinsTheLanesInWhichItBeganOnTheSameNight) {
  const Night night = night_of(2, "P U U", "P U U");
  EXPECT_EQ(incident_ids(night), Strings{"unknown:U@2026-06-02"});
  EXPECT_TRUE(night.incidents.at(0).is_symptom);
  EXPECT_EQ(incident_ids(night_of(2, "P U U", "P P U")), (Strings{"unknown:U@2026-06-03", "unknown:U@2026-06-02"}));
}

TEST(Incidents, FailuresWithoutEvidenceAreNeverGrouped) {
  EXPECT_EQ(night_of(1, "P X", "P X").incidents.size(), 2U);
}

TEST(Incidents, NewOnesComeFirst) {
  const Night night = night_of(2, "P A A", "P P B");
  EXPECT_EQ(incident_ids(night), (Strings{"B", "A@gke"}));
  EXPECT_TRUE(night.incidents[0].is_new);
  EXPECT_FALSE(night.incidents[1].is_new);
}

TEST(Incidents, DateFromTheirLongestFailingLane) {
  const Incident incident = night_of(3, "P P P B", "P B B B").incidents.at(0);
  EXPECT_FALSE(incident.is_new);
  EXPECT_EQ(start_of_day(incident.since), test::night_start(1));
  EXPECT_THAT(incident.members, testing::ElementsAre(1, 0));
}

TEST(Incidents, AreNewWhenARedLaneChangesCauseButNotAfterExpiredEvidence) {
  EXPECT_TRUE(night_of(2, "P A B").incidents.at(0).is_new);
  EXPECT_FALSE(night_of(2, "P X B").incidents.at(0).is_new);
  EXPECT_FALSE(night_of(2, "P U U").incidents.at(0).is_new);
}

TEST(Incidents, HaveClearedOnceALaterRunPasses) {
  EXPECT_TRUE(night_of(1, "P B P").incidents.at(0).has_cleared);
  EXPECT_FALSE(night_of(1, "P B P", "P B").incidents.at(0).has_cleared);
}

TEST(NightSummary, TellsARecoveryFromAPassOnARerun) {
  const Night night = night_of(4, "P B S B P", "P P P P AP");
  ASSERT_EQ(night.recoveries.size(), 2U);
  EXPECT_EQ(night.recoveries[0].failed_runs, 2);
  EXPECT_EQ(night.recoveries[0].failure.run_id, 103);
  EXPECT_EQ(night.recoveries[1].failed_runs, 0);
  EXPECT_EQ(night.recoveries[1].failure.category, "scheduling.gpu");
  EXPECT_TRUE(night_of(2, "B P P").recoveries.empty());
}

TEST(NightSummary, ALaneIsAbsentOnlyOnceItWasDue) {
  const Night night = night_of(3, "P P P P", "P P P");
  ASSERT_EQ(night.absences.size(), 1U);
  EXPECT_EQ(night.absences[0].lane.platform, "ocp");
  EXPECT_TRUE(night_of(3, "P P P", "", std::chrono::minutes{30}).absences.empty());
}

}  // namespace
}  // namespace rca::trends
