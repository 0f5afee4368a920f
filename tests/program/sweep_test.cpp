#include "program/with_writes.hpp"

namespace rca::test {
namespace {

using std::chrono::hours;

constexpr const char* k_swept_lane = "nightly-e2e-chat-gke";

class Sweep : public WithWrites {
 protected:
  /// That many hours into the night, whose runs start after one.
  Json sweep_at(int night, int hour, Strings arguments = {}) {
    m_program.set("NIGHTLY_RCA_NOW", format_time(night_start(night) + hours{hour}));
    arguments.insert(arguments.begin(), "night");
    return json_of(arguments);
  }

  static std::vector<std::int64_t> runs_in(const Json& night) {
    std::vector<std::int64_t> ids;
    for (const Json& result : night["results"]) {
      ids.push_back(json_integer(result, "run_id"));
    }
    std::ranges::sort(ids);
    return ids;
  }

  std::int64_t paid_requests() const {
    return std::ranges::count_if(m_github.requests(), [](const LoggedRequest& request) {
      return !request.is_download && request.status != 304;
    });
  }
};

TEST_F(Sweep, ALateOrMissedOneReportsAllSinceTheLast) {
  serve_story(m_github, k_swept_lane, 100, "P");
  sweep_at(0, 2);
  serve_story(m_github, k_swept_lane, 100, "- F P P");
  EXPECT_THAT(runs_in(sweep_at(3, 2, {"--dry-run", "--rerun"})), testing::ElementsAre(101, 102, 103));
  EXPECT_THAT(runs_in(sweep_at(3, 20)), testing::ElementsAre(101, 102, 103));
  EXPECT_THAT(runs_in(sweep_at(3, 21)), testing::ElementsAre(101, 102, 103)) << "a repeat says the same";
  serve_story(m_github, k_swept_lane, 100, "- - - - P");
  EXPECT_THAT(runs_in(sweep_at(4, 20)), testing::ElementsAre(104));
}

TEST_F(Sweep, ARunThatWaitsADayIsNamedMeanwhileAndIsNewsWhenItFails) {
  serve_story(m_github, k_swept_lane, 100, "P P P P P");
  ServedAttempt run = story_attempt(105, k_swept_lane, 'R', 5);
  run.run.status = "queued";
  m_github.add(run);
  sweep_at(5, 2);
  const Json waiting = sweep_at(6, 20);
  EXPECT_EQ(waiting["results"][0]["status"], "running");
  EXPECT_THAT(waiting["did_not_run"], testing::IsEmpty());
  EXPECT_THAT(m_program.run({"night"}).output, testing::HasSubstr("waiting to start since"));

  run = story_attempt(105, k_swept_lane, 'F', 7);
  run.run.created = night_start(5) + hours{1};
  m_github.add(run);
  const Json ended = sweep_at(7, 20, {"--file-issues"});
  EXPECT_EQ(ended["incidents"][0]["new"], true);
  EXPECT_EQ(m_github.issues().size(), 1U);
  EXPECT_THAT(runs_in(sweep_at(7, 20, {"--no-history"})), testing::ElementsAre(105));
}

TEST_F(Sweep, ARerunDaysLaterIsReported) {
  serve_story(m_github, k_swept_lane, 100, "P G");
  sweep_at(1, 2);
  sweep_at(9, 2);
  m_github.add(story_attempt(101, k_swept_lane, 'P', 10, 2));
  EXPECT_EQ(sweep_at(10, 5)["recovered"][0]["run_id"], 101);
}

TEST_F(Sweep, AStaleListIsMadeUpForByTheUnfilteredOne) {
  serve_story(m_github, k_swept_lane, 100, "P F F");
  m_github.inject(Fault::stale_run_list, k_always);
  const Json night = sweep_at(2, 2);
  EXPECT_EQ(night["results"][0]["history"]["streak"], 2);
  EXPECT_THAT(night["gaps"], testing::IsEmpty());
}

TEST_F(Sweep, OneThatCouldNotReadItsRunsIsMadeUpByTheNext) {
  serve_story(m_github, k_swept_lane, 100, "P");
  sweep_at(0, 2);
  serve_story(m_github, k_swept_lane, 100, "- F");
  m_github.script("/runs/101/attempts/1/jobs", {.status = 200, .body = "<html>"}, k_always);
  EXPECT_THAT(sweep_at(1, 2)["gaps"], testing::Not(testing::IsEmpty()));
  m_github.clear_faults();
  EXPECT_EQ(sweep_at(2, 2)["incidents"][0]["category"], "crash.config");
}

TEST_F(Sweep, ADeletedRunIsMentionedOnce) {
  serve_story(m_github, k_swept_lane, 100, "P R");
  sweep_at(1, 2);
  m_github.delete_run(101);
  const Json first = sweep_at(2, 2);
  EXPECT_THAT(first["gaps"].dump(), testing::HasSubstr("deleted"));
  EXPECT_THAT(first["results"], testing::IsEmpty());
  EXPECT_THAT(sweep_at(3, 2)["gaps"], testing::IsEmpty());
}

TEST_F(Sweep, AStoppedScheduleIsMentionedOnceAndThenCounted) {
  serve_story(m_github, k_swept_lane, 100, "P P P P P P P P");
  std::size_t mentions = 0;
  Json night;
  for (int day = 7; day < 12; ++day) {
    night = sweep_at(day, 6);
    mentions += night["did_not_run"].size();
  }
  EXPECT_EQ(mentions, 1U);
  EXPECT_EQ(night["stopped"][0]["lane"], k_swept_lane);
  EXPECT_THAT(m_program.run({"night"}).output, testing::HasSubstr("1 lane whose schedule had stopped"));
}

TEST_F(Sweep, SpendsAtMostHalfOfTheHoursRequests) {
  ServedAttempt wide = story_attempt(100, k_swept_lane, 'U', 0);
  for (int leg = 0; leg < 80; ++leg) {
    wide.jobs.push_back(story_attempt(200 + leg, k_swept_lane, 'U', 0).jobs.front());
    wide.jobs.back().job.name = fmt::format("e2e ({})", leg);
  }
  m_github.add(wide);
  m_github.set_hourly_limit(160);
  EXPECT_THAT(sweep_at(0, 2)["gaps"], testing::Not(testing::IsEmpty()));
  EXPECT_LE(paid_requests(), 80);
}

TEST_F(Sweep, ARepeatPaysForNoList) {
  serve_story(m_github, k_swept_lane, 100, "P P F");
  const Json first = sweep_at(2, 2);
  m_github.clear_requests();
  EXPECT_EQ(sweep_at(2, 3)["results"], first["results"]);
  EXPECT_EQ(paid_requests(), 1) << "the repository itself";
}

}  // namespace
}  // namespace rca::test
