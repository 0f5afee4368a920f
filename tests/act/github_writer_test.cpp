#include "act/github_writer.hpp"

#include "github/fixture.hpp"

namespace rca::github {
namespace {

using State = Write::State;

class WriterTest : public GitHubTest {
 protected:
  ClientOptions impatient() const {
    ClientOptions changed = options();
    changed.patience = 1s;
    return changed;
  }

  Write rerun() { return m_writer.carry_out(act::RerunStep{{.repository = k_repository, .run_id = 7}}); }

  Write open(const std::string& id = "cause") {
    return m_writer.carry_out(act::IssueStep{{.kind = Write::Kind::open_issue, .repository = k_repository},
                                             {.title = "A title", .body = act::write_marker({id})}});
  }

  Write close() {
    return m_writer.carry_out(act::IssueStep{{.kind = Write::Kind::close_issue, .repository = k_repository, .issue = 1},
                                             {.body = "Cleared", .state = "closed"}});
  }

  /// The methods of the requests from the first write on, with each run of reads as one.
  std::string take_methods() {
    std::string methods;
    for (const test::LoggedRequest& request : m_github.requests()) {
      if (request.method != "GET" || !(methods.empty() || methods.ends_with("GET "))) {
        methods += request.method + " ";
      }
    }
    m_github.clear_requests();
    return std::string(trim(methods));
  }

  /// The first try of each kind of write meets the fault.
  Strings methods_of_each_write(Fault fault) {
    Strings methods;
    const auto note = [&](const auto& write) {
      m_github.inject(fault);
      EXPECT_EQ(write().state, State::done);
      methods.push_back(take_methods());
    };
    note([&] { return rerun(); });
    note([&] { return open(); });
    note([&] { return close(); });
    EXPECT_THAT(m_github.reruns(), ElementsAre(7));
    EXPECT_THAT(m_github.issues(), ElementsAre(testing::Field(&test::ServedIssue::state, "closed")));
    return methods;
  }

  Client m_impatient_client{impatient()};
  act::GitHubWriter m_writer{m_impatient_client, {}, 1ms};
};

TEST_F(WriterTest, RerunsNothingOnceAnotherRunOfTheWorkflowIsQueued) {
  test::ServedAttempt other = make_attempt(8, "nightly", m_night + 1h, "");
  other.run.status = "queued";
  other.run.branch = "topic";
  m_github.add(other);
  const Write write = rerun();
  EXPECT_EQ(write.state, State::skipped);
  EXPECT_THAT(write.reason, HasSubstr("Run 8 of the same workflow"));
  EXPECT_THAT(m_github.writes(), IsEmpty());
}

TEST_F(WriterTest, AWriteWhoseReplyWasLostIsNotRepeated) {
  EXPECT_THAT(methods_of_each_write(Fault::lost_write_reply), ElementsAre("POST GET", "POST GET", "PATCH GET"));
}

TEST_F(WriterTest, AWriteThatTimedOutIsNotRepeated) {
  EXPECT_THAT(methods_of_each_write(Fault::stalled_write_reply), ElementsAre("POST GET", "POST GET", "PATCH GET"));
}

TEST_F(WriterTest, ALostWriteIsRepeatedOnceAReadingHasShownThat) {
  EXPECT_THAT(methods_of_each_write(Fault::lost_write),
              ElementsAre("POST GET POST", "POST GET POST", "PATCH GET PATCH"));
}

TEST_F(WriterTest, GivesUpAfterTheSecondTry) {
  m_github.inject(Fault::lost_write, k_always);
  const Write write = rerun();
  EXPECT_EQ(write.state, State::failed);
  EXPECT_THAT(write.reason, HasSubstr("502"));
  EXPECT_EQ(take_methods(), "POST GET POST GET");
}

TEST_F(WriterTest, DoesNotTryAgainIfItCannotRead) {
  m_github.inject(Fault::server_error, k_always, "/issues");
  const Write write = open();
  EXPECT_EQ(write.state, State::failed);
  EXPECT_THAT(write.reason, HasSubstr("may have happened"));
  EXPECT_EQ(take_methods(), "POST GET");
}

TEST_F(WriterTest, AnIssueFoundAfterALostReplyIsTheOneWithItsMarker) {
  open("another cause");
  m_github.inject(Fault::lost_write_reply);
  EXPECT_EQ(open().issue, 2);
}

TEST_F(WriterTest, ARefusalIsFinalAndNamesThePermission) {
  m_github.inject(Fault::read_only, k_always);
  EXPECT_THAT(rerun().reason, HasSubstr("`actions: write`"));
  EXPECT_EQ(take_methods(), "POST");
  EXPECT_THAT(open().reason, HasSubstr("`issues: write`"));
  EXPECT_EQ(take_methods(), "POST");
}

TEST_F(WriterTest, ARunThatSomeoneHasRerunMeanwhileIsLeftAlone) {
  m_github.add(make_attempt(7, "nightly", m_night, "failure", 2));
  EXPECT_EQ(rerun().state, State::skipped);
  EXPECT_THAT(m_github.writes(), IsEmpty());
}

TEST_F(WriterTest, StopsOpeningIssuesThatItCouldNotFindAgain) {
  m_github.set_account("some-app[bot]");
  m_github.script("/user", {403, "{}"}, k_always);
  for (const char* id : {"one", "two"}) {
    EXPECT_THAT(open(id).reason, AllOf(HasSubstr("some-app[bot]"), HasSubstr("`issues.authors`")));
  }
  EXPECT_EQ(m_github.issues().size(), 1U);
}

}  // namespace
}  // namespace rca::github
