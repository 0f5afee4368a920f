#include "program/with_history.hpp"

namespace rca::test {
namespace {

using TrendCommand = WithHistory;

TEST_F(TrendCommand, ReportsAWeekAndSaysTheSameOffline) {
  serve_story(m_github, "nightly-e2e-chat-gke", 100, "P P P P P P F F");
  serve_story(m_github, "nightly-e2e-embed-gke", 200, "P P P GP P S P P");
  serve_story(m_github, "nightly-e2e-rank-gke", 300, "P P P P P P - -");
  end_night(7);
  const Json trend = json_of({"trend", "--out", "week"});
  const Json& lanes = trend["lanes"];
  ASSERT_EQ(lanes.size(), 3U);
  EXPECT_EQ(lanes[0]["state"], "broken");
  EXPECT_EQ(lanes[1]["state"], "flaky");
  EXPECT_EQ(lanes[1]["runs"], 6);
  EXPECT_EQ(lanes[1]["passed_first_attempt"], 5);
  EXPECT_EQ(lanes[2]["state"], "missing");
  EXPECT_EQ(trend["causes"][0]["category"], "crash.config");
  EXPECT_THAT(read_file(m_program.folder() / "week/trend.html"), testing::HasSubstr("<svg"));
  EXPECT_EQ(json_of({"trend", "--offline"}), trend);
  EXPECT_EQ(m_program.run({"trend", "--fail-on", "deterministic"}).exit_code, 1);
  EXPECT_EQ(m_program.run({"trend", "--fail-on", "any", "--until", format_date(night_start(5))}).exit_code, 0);
  EXPECT_EQ(m_program.run({"trend", "--until", "Friday"}).exit_code, 2);
}

TEST_F(TrendCommand, AStaleHistoryIsAGapAndNoMissingLane) {
  serve_story(m_github, "nightly-e2e-chat-gke", 100, "P P P");
  end_night(2);
  json_of({"trend"});
  end_night(6);
  const Json offline = json_of({"trend", "--offline"});
  EXPECT_EQ(offline["lanes"][0]["state"], "stable");
  EXPECT_THAT(offline["gaps"].dump(), testing::HasSubstr("no run of"));
  EXPECT_EQ(json_of({"trend"})["lanes"][0]["state"], "missing");
  end_night(60);
  EXPECT_THAT(json_of({"trend", "--offline"})["gaps"].dump(), testing::HasSubstr("no run of"));
}

TEST_F(TrendCommand, ScoresTheAdviceThatANightLogged) {
  serve_story(m_github, "nightly-e2e-chat-gke", 100, "P F");
  end_night(1);
  json_of({"night"});
  m_github.add(story_attempt(102, "nightly-e2e-chat-gke", 'F', 2));
  end_night(2);
  const Json advice = json_of({"trend"})["advice"];
  EXPECT_EQ(advice["deterministic_run_again"], 1);
  EXPECT_EQ(advice["deterministic_failed_again"], 1);
}

}  // namespace
}  // namespace rca::test
