#include "program/with_writes.hpp"

namespace rca::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class FileIssues : public WithWrites {
 protected:
  void on_gke(int night, char letter) { play("nightly-e2e-chat-gke", 100, night, letter); }
  void on_ocp(int night, char letter) { play("nightly-e2e-chat-ocp", 200, night, letter); }
  Strings sweep() const { return writes_of({"night", "--file-issues"}); }

  ServedIssue only_issue() const {
    EXPECT_THAT(m_github.issues(), SizeIs(1));
    return m_github.issues().at(0);
  }

  void close_by_hand(Time time, const std::string& reason) {
    ServedIssue issue = only_issue();
    issue.state = "closed";
    issue.state_reason = reason;
    issue.closed = time;
    m_github.replace_issue(issue);
  }
};

TEST_F(FileIssues, OneIssueIsOpenedUpdatedClosedAndReopened) {
  on_gke(0, 'F');
  on_ocp(0, 'F');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("open_issue done")));
  EXPECT_THAT(only_issue().title, StartsWith("Nightly crash.config in chat: "));
  EXPECT_THAT(only_issue().body, AllOf(HasSubstr("vllm: error: unrecognized arguments: --tiering"),
                                       HasSubstr("/runs/100"), HasSubstr("/runs/200")));
  EXPECT_THAT(only_issue().labels, ElementsAre("nightly-rca"));
  EXPECT_THAT(sweep(), ElementsAre("update_issue skipped: It is up to date."));

  on_gke(1, 'F');
  on_ocp(1, 'P');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("update_issue done")));
  EXPECT_THAT(only_issue().body, AllOf(HasSubstr("/runs/101"), Not(HasSubstr("ocp"))));

  on_gke(2, 'P');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("close_issue done")));
  EXPECT_EQ(only_issue().state, "closed");
  EXPECT_THAT(only_issue().body, AllOf(HasSubstr("Cleared"), HasSubstr("/runs/102"), HasSubstr("--tiering")));
  EXPECT_THAT(sweep(), IsEmpty());
  EXPECT_THAT(writes_of({"night", "--date", "2026-06-02", "--file-issues"}),
              ElementsAre("reopen_issue skipped: Its lanes have passed since."));

  on_ocp(3, 'F');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("reopen_issue done")));
  EXPECT_EQ(only_issue().state, "open");
  EXPECT_THAT(only_issue().body, AllOf(HasSubstr("/runs/203"), Not(HasSubstr("Cleared"))));
  EXPECT_THAT(only_issue().comments, IsEmpty());
  EXPECT_THAT(m_github.writes(), SizeIs(4));
}

TEST_F(FileIssues, ASymptomOfSeveralLanesHasOneIssueFromItsThirdNight) {
  for (const int night : {0, 1, 2}) {
    EXPECT_THAT(m_github.issues(), IsEmpty());
    on_gke(night, 'U');
    on_ocp(night, 'U');
    sweep();
  }
  EXPECT_THAT(only_issue().body, AllOf(HasSubstr("/runs/102"), HasSubstr("/runs/202"), HasSubstr("their symptom")));

  on_gke(3, 'P');
  on_ocp(3, 'P');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("close_issue done")));
  for (const int night : {4, 5, 6}) {
    on_ocp(night, 'U');
    sweep();
  }
  EXPECT_EQ(only_issue().state, "open");
}

TEST_F(FileIssues, ALostHistoryOrLabelChangesNothing) {
  on_gke(0, 'F');
  sweep();
  ServedIssue edited = only_issue();
  edited.labels = {};
  edited.title = "Renamed";
  edited.body = replace_all(edited.body, "\n", "\r\n");
  m_github.replace_issue(edited);
  const auto sweep_afresh = [&] {
    fs::remove(history_file());
    return sweep();
  };
  EXPECT_THAT(sweep_afresh(), ElementsAre(StartsWith("update_issue skipped")));
  on_gke(1, 'P');
  EXPECT_THAT(sweep_afresh(), ElementsAre(StartsWith("close_issue done")));
  on_gke(2, 'F');
  EXPECT_THAT(sweep_afresh(), ElementsAre(StartsWith("reopen_issue done")));
  EXPECT_EQ(only_issue().title, "Renamed");
}

TEST_F(FileIssues, ACauseGetsOneOnceItIsDeterministic) {
  for (int night = 0; night < 2; ++night) {
    on_gke(night, 'G');
    EXPECT_THAT(sweep(), ElementsAre(StartsWith("open_issue skipped")));
  }
  on_gke(2, 'G');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("open_issue done")));
  EXPECT_THAT(only_issue().title, StartsWith("Nightly scheduling.gpu on gke: "));
}

TEST_F(FileIssues, StaysOpenUntilEachLaneHasReallyPassed) {
  on_gke(0, 'F');
  on_ocp(0, 'F');
  sweep();
  int night = 0;
  for (const char letter : {'S', 'U', 'R'}) {
    on_gke(++night, 'P');
    on_ocp(night, letter);
    EXPECT_THAT(sweep(), testing::Contains("close_issue skipped: It waits for a pass of nightly-e2e-chat-ocp."));
  }
  on_ocp(night, 'P');
  EXPECT_THAT(writes_of({"--run-id", "203", "--file-issues"}), ElementsAre(StartsWith("close_issue done")));
}

TEST_F(FileIssues, AnOldNightDoesNotOverwriteANewerOne) {
  on_gke(0, 'F');
  on_gke(1, 'F');
  sweep();
  EXPECT_THAT(writes_of({"--run-id", "100", "--file-issues"}), ElementsAre(StartsWith("update_issue skipped")));
  EXPECT_THAT(m_github.writes(), SizeIs(1));
}

TEST_F(FileIssues, OneClosedByHandReopensOnlyForARunThatStartedLater) {
  on_gke(0, 'F');
  sweep();
  on_gke(1, 'F');
  close_by_hand(night_start(1) + std::chrono::hours{3}, "completed");
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("reopen_issue skipped")));
  on_gke(2, 'F');
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("reopen_issue done")));

  close_by_hand(night_start(3), "not_planned");
  on_gke(3, 'F');
  EXPECT_THAT(sweep(), ElementsAre(HasSubstr("not planned")));
  EXPECT_EQ(only_issue().state, "closed");
}

TEST_F(FileIssues, OneReopenedByHandIsNotClosedAgain) {
  on_gke(0, 'F');
  sweep();
  on_gke(1, 'P');
  sweep();
  ServedIssue issue = only_issue();
  issue.state = "open";
  m_github.replace_issue(issue);
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("close_issue skipped: Someone reopened it")));
}

TEST_F(FileIssues, AMarkerCountsOnlyAtTheTopOfATrustedAuthorsIssue) {
  on_gke(0, 'F');
  const std::string body = json_of({"night", "--file-issues", "--dry-run"})["writes"][0]["body"];
  m_github.add_issue({.title = "A copy", .body = body, .author = "stranger"});
  m_github.add_issue({.title = "A quote", .body = "It says:\n" + body});
  m_github.add_issue({.title = "A pull request", .body = body, .is_pull_request = true});
  EXPECT_THAT(writes_of({"night", "--file-issues", "--config", config("issues: {authors: [stranger]}")}),
              ElementsAre(StartsWith("update_issue skipped")));
  m_github.set_account("Nightly-Keeper");
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("open_issue done")));
  EXPECT_THAT(sweep(), ElementsAre(StartsWith("update_issue skipped")));
  EXPECT_EQ(m_github.issues().back().body, body);
}

TEST_F(FileIssues, NothingIsOpenedIfTheIssuesCannotBeRead) {
  on_gke(0, 'F');
  m_github.script("/issues", {403, R"({"message": "Resource not accessible by integration"})"});
  EXPECT_THAT(writes_of({"night", "--file-issues"}, 3), ElementsAre(HasSubstr("`issues: read`")));
  EXPECT_THAT(m_github.writes(), IsEmpty());
}

TEST_F(FileIssues, AKnownIssueInTheConfigTakesItsPlace) {
  on_gke(0, 'F');
  const std::string label = fmt::format("labels: [{{fingerprint: '{}', issue: 'https://example.test/7'}}]",
                                        json_string(result_of_run(100), "fingerprint"));
  EXPECT_THAT(writes_of({"night", "--file-issues", "--config", config(label)}),
              ElementsAre(AllOf(StartsWith("open_issue skipped"), HasSubstr("https://example.test/7"))));
}

TEST_F(FileIssues, GoToTheConfiguredRepositoryTenAtATime) {
  for (int lane = 1; lane <= 11; ++lane) {
    ServedAttempt attempt = story_attempt(lane, fmt::format("nightly-e2e-guide{}-gke", lane), 'F', 0);
    attempt.artifacts[0].files = {
        {"decode-0.log", fmt::format("vllm: error: unrecognized arguments: --{}\n", std::string(lane, 'x'))}};
    m_github.add(attempt);
  }
  end_night(0);
  m_github.set_default_branch("main", "acme/tracker");
  const Strings arguments = {"night", "--file-issues", "--config", config("issues: {repository: acme/tracker}")};
  EXPECT_THAT(writes_of(arguments).back(), HasSubstr("At most 10"));
  EXPECT_THAT(m_github.issues("acme/tracker"), SizeIs(10));
  writes_of(arguments);
  EXPECT_THAT(m_github.issues("acme/tracker"), SizeIs(11));
  EXPECT_THAT(m_github.issues(), IsEmpty());
}

TEST_F(FileIssues, TheTrendKeepsOneIssueWhichTheNightLeavesAlone) {
  on_gke(0, 'G');
  EXPECT_THAT(writes_of({"trend", "--file-issues"}), ElementsAre(StartsWith("open_issue done")));
  EXPECT_THAT(writes_of({"trend", "--file-issues"}), ElementsAre(StartsWith("update_issue skipped")));
  on_gke(1, 'P');
  EXPECT_THAT(sweep(), IsEmpty());
  fs::remove(history_file());
  EXPECT_THAT(writes_of({"trend", "--file-issues"}), ElementsAre(StartsWith("update_issue done")));
  const std::string long_ago = format_date(night_start(0) - std::chrono::days(20));
  EXPECT_THAT(writes_of({"trend", "--file-issues", "--until", long_ago}),
              ElementsAre(StartsWith("update_issue skipped")));
  EXPECT_THAT(only_issue().body, HasSubstr("50% of 2 runs passed"));
  close_by_hand(night_start(2), "completed");
  on_gke(2, 'P');
  EXPECT_THAT(writes_of({"trend", "--file-issues"}), ElementsAre(StartsWith("reopen_issue done")));
  EXPECT_EQ(only_issue().state, "open");
}

}  // namespace
}  // namespace rca::test
