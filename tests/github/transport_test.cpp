#include "fixture.hpp"
#include "support/parallel.hpp"

namespace rca::github {
namespace {

class SessionTest : public GitHubTest {
 protected:
  static ApiError error_of(const std::function<void()>& call) {
    try {
      call();
    } catch (const ApiError& error) {
      return error;
    }
    return {200, "no error"};
  }

  ApiError error_of_read() {
    return error_of([&] { m_client.run(k_repository, 7); });
  }
};

TEST_F(SessionTest, SendsWhatGitHubAsksFor) {
  m_client.run(k_repository, 7);
  const test::LoggedRequest request = m_github.requests().at(0);
  EXPECT_EQ(request.header("authorization"), "Bearer the-right-token");
  EXPECT_EQ(request.header("accept"), "application/vnd.github+json");
  EXPECT_EQ(request.header("x-github-api-version"), "2022-11-28");
}

TEST_F(SessionTest, RetriesAReadAFewTimes) {
  m_github.inject(Fault::server_error, 3);
  m_github.script("/runs/7", {200, "{\"id\": 7}", {}, test::Reply::Delivery::cut});
  EXPECT_EQ(m_client.run(k_repository, 7).run.conclusion, "failure");
  EXPECT_EQ(std::ssize(m_github.requests()), 5);

  m_github.inject(Fault::server_error, k_always);
  const ApiError error = error_of_read();
  EXPECT_STREQ(error.what(), "cannot read run 7 of llm-d/llm-d: GitHub answered 502");
  EXPECT_TRUE(error.is_passing());
  EXPECT_EQ(std::ssize(m_github.requests()), 10);
}

TEST_F(SessionTest, NeverRepeatsAWriteThatMayHaveHappened) {
  m_github.inject(Fault::lost_write_reply);
  EXPECT_TRUE(error_of([&] { m_client.create_issue(k_repository, "title", "body", {}); }).is_passing());
  m_github.script("/issues", {201, "{\"number\": 2}", {}, test::Reply::Delivery::cut});
  EXPECT_TRUE(error_of([&] { m_client.create_issue(k_repository, "title", "body", {}); }).is_passing());
  EXPECT_EQ(m_github.writes().size(), 2);
  EXPECT_EQ(m_github.issues().size(), 1);
}

TEST_F(SessionTest, RepeatsAWriteThatARateLimitRefused) {
  m_github.script("/issues", {403, R"({"message": "You have exceeded a secondary rate limit."})"});
  EXPECT_EQ(m_client.create_issue(k_repository, "title", "body", {}).number, 1);
}

TEST_F(SessionTest, WaitsForTheResetByTheServersClockAndSaysSoOnce) {
  Strings notices;
  ClientOptions noticing = options();
  noticing.on_notice = [&](const std::string& notice) { notices.push_back(notice); };
  Client client(noticing);
  client.transport().set_longest_wait(5s);
  m_github.script("/runs/7", {403,
                              "{}",
                              {{"X-RateLimit-Remaining", "0"},
                               {"X-RateLimit-Reset", "4102444800"},
                               {"Date", "Fri, 01 Jan 2100 00:00:00 GMT"}}});
  const auto start = std::chrono::steady_clock::now();
  parallel_for(4, 4, [&](std::size_t /*index*/) { client.run(k_repository, 7); });
  EXPECT_GE(std::chrono::steady_clock::now() - start, 1s);
  EXPECT_THAT(notices, ElementsAre("the token's hourly budget of GitHub requests is spent; waiting 1s"));
  EXPECT_GT(client.transport().remaining_budget(), 0);
}

TEST_F(SessionTest, StopsAskingOnceTheBudgetIsSpent) {
  m_client.transport().set_longest_wait(60s);
  m_github.set_budget(2);
  EXPECT_EQ(m_client.transport().remaining_budget(), std::nullopt);
  m_client.run(k_repository, 7);
  EXPECT_EQ(m_client.transport().remaining_budget(), 1);
  m_client.run(k_repository, 7);
  EXPECT_THROW(m_client.run(k_repository, 7), BudgetExhausted);
  EXPECT_THROW(m_client.jobs(k_repository, 7), BudgetExhausted);
  EXPECT_EQ(m_github.count_requests(), 3);
}

TEST_F(SessionTest, GivesUpOnALimitThatNeverLifts) {
  m_github.script("/runs/7", {429}, k_always);
  EXPECT_EQ(error_of_read().status(), 429);
  EXPECT_EQ(m_github.count_requests(), 4);
}

TEST_F(SessionTest, SaysWhichTokenOrPermissionIsWanted) {
  EXPECT_THAT(error_of([&] { m_client.run(k_repository, 8); }).what(),
              AllOf(HasSubstr("404 (Not Found)"), HasSubstr("`actions: read`"), HasSubstr("GH_TOKEN")));
  m_github.inject(Fault::read_only);
  EXPECT_STREQ(error_of([&] { m_client.rerun_failed_jobs(k_repository, 7); }).what(),
               "cannot write a rerun of run 7 of llm-d/llm-d: GitHub answered 403 (Resource not accessible by "
               "integration); the token from GH_TOKEN needs `actions: write`");
  Client anonymous({.api_url = m_github.url()});
  EXPECT_THAT(error_of([&] { anonymous.run(k_repository, 7); }).what(), HasSubstr("no token was found"));
  EXPECT_EQ(m_github.count_requests(), 3);
}

TEST_F(SessionTest, QuotesNoTokenThatAServerEchoes) {
  m_github.script("/runs/7", {400, R"({"message": "what is the-right-token?\u001b[2J"})"});
  EXPECT_THAT(error_of_read().what(), HasSubstr("(what is [redacted]?[2J)"));
}

TEST_F(SessionTest, FollowsARenamedRepository) {
  m_github.script("/old/name/", {301, "", {{"Location", "/repositories/1/actions/runs/7"}}});
  EXPECT_EQ(m_client.run("old/name", 7).run.repository, k_repository);
}

TEST_F(SessionTest, TakesTheTokenToNoOtherServer) {
  const test::LoopbackGitHub other;
  m_github.script("/runs/7", {307, "", {{"Location", other.url() + "/user"}}});
  EXPECT_THAT(error_of_read().what(), HasSubstr("another host"));
  m_github.script("/issues", {200, "[{}]", {{"Link", "<" + other.url() + "/user>; rel=\"next\""}}});
  EXPECT_THROW(m_client.issues(k_repository), ApiError);
  EXPECT_THAT(other.requests(), IsEmpty());
}

TEST_F(SessionTest, EndsARedirectLoop) {
  m_github.script("/runs/7", {302, "", {{"Location", "/repositories/1/actions/runs/7"}}}, 50);
  EXPECT_THAT(error_of_read().what(), HasSubstr("too many redirects"));
}

TEST_F(SessionTest, RefusesAReplyThatIsNotTheApis) {
  m_github.script("/runs/7", {200, "<html>Sign in</html>"});
  m_github.script("/runs/7", {200, "[]"});
  EXPECT_THAT(error_of_read().what(), HasSubstr("is the API's address right?"));
  EXPECT_THAT(error_of_read().what(), HasSubstr("is the API's address right?"));
}

TEST_F(SessionTest, AsksForANewAddressAfterAStalledDownload) {
  ClientOptions impatient = options();
  impatient.patience = 300ms;
  m_github.inject(Fault::stalled_download);
  const TempDir folder;
  Client(impatient).download_job_log(k_repository, 701, folder.path() / "log", 100);
  EXPECT_EQ(read_file(folder.path() / "log"), "2026-06-01T02:00:00Z the job's log\n");
  EXPECT_GE(m_github.count_requests("/jobs/701/logs"), 2);
}

}  // namespace
}  // namespace rca::github
