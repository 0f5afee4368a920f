#include "helpers/paths.hpp"
#include "helpers/program.hpp"
#include "loopback/github.hpp"

#include <gmock/gmock.h>

namespace rca::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Fetch : public testing::Test {
 protected:
  Fetch() {
    ServedAttempt attempt = make_attempt(7, "nightly-e2e", m_night, "failure");
    attempt.jobs[0].log = "2026-06-01T02:00:00Z the job's log\n";
    attempt.jobs[0].annotations = {{"Process completed with exit code 1."}};
    attempt.artifacts = {{"pod-logs", {{"pods/a.log", "a pod's log\n"}}, std::chrono::days(7)},
                         {"model-weights", {{"weights.bin", "large"}}}};
    m_github.add(attempt);
    m_github.require_token(k_test_token);
    m_program.set("GITHUB_API_URL", m_github.url());
  }

  ProcessResult fetch(const Strings& run = {"--run-id", "7", "--repo", k_repository}) const {
    Strings arguments{"fetch", "--out", "saved"};
    arguments.insert(arguments.end(), run.begin(), run.end());
    return m_program.run(arguments);
  }

  /// The script gets the fetch command as "$@".
  ProcessResult fetch_in_shell(const std::string& script) const {
    return m_program.run_other(
        {"sh", "-c", script, "sh", binary_path(), "fetch", "--out", "saved", "--run-id", "7", "--repo", k_repository});
  }

  Strings saved_files() const {
    Strings names;
    for (const auto& item : fs::recursive_directory_iterator(m_program.folder())) {
      if (item.is_regular_file()) {
        names.push_back(item.path().lexically_relative(m_program.folder() / "saved"));
      }
    }
    std::ranges::sort(names);
    return names;
  }

  std::string saved(const std::string& name) const { return read_file(m_program.folder() / "saved" / name); }

  const Time m_night = parse_time("2026-06-01T00:00:00Z").value();
  const Strings m_whole{"annotations/701.json", "gaps.json",           "jobs.json",
                        "logs/701.txt",         "pod-logs/pods/a.log", "run.json"};
  LoopbackGitHub m_github;
  Program m_program;
};

TEST_F(Fetch, SavesARunFolderAndNothingElse) {
  const ProcessResult result = fetch();
  EXPECT_EQ(result.exit_code, 0) << result.errors;
  EXPECT_EQ(saved_files(), m_whole);
  EXPECT_EQ(saved("pod-logs/pods/a.log"), "a pod's log\n");
  EXPECT_THAT(result.errors, HasSubstr("the artifact model-weights may hold more evidence, but was not downloaded"));
  EXPECT_THAT(result.output, IsEmpty());
  EXPECT_THAT(m_github.writes(), IsEmpty());
  EXPECT_TRUE(fs::is_empty(m_program.temporary_folder()));
}

TEST_F(Fetch, TakesTheRepositoryAndAttemptFromAUrl) {
  m_github.add(make_attempt(7, "nightly-e2e", m_night + std::chrono::hours(2), "success", 2));
  EXPECT_EQ(fetch({"https://github.com/llm-d/llm-d/actions/runs/7/attempts/1"}).exit_code, 0);
  EXPECT_EQ(saved_files(), m_whole);
}

TEST_F(Fetch, TakesTheRepositoryFromTheCheckout) {
  for (const Strings& git : {Strings{"git", "init", "-q"},
                             {"git", "remote", "add", "origin", "git@github.com:someone/fork.git"},
                             {"git", "remote", "add", "upstream", "https://github.com/llm-d/llm-d.git"}}) {
    ASSERT_TRUE(m_program.run_other(git).ok());
  }
  EXPECT_EQ(fetch({"--run-id", "7"}).exit_code, 0);
}

TEST_F(Fetch, PrefersTheOptionToGhRepoAndThatToGithubRepository) {
  m_program.set("GITHUB_REPOSITORY", "third/choice");
  m_program.set("GH_REPO", "second/choice");
  EXPECT_THAT(fetch({"--run-id", "7"}).errors, HasSubstr("run 7 of second/choice"));
  EXPECT_EQ(fetch().exit_code, 0);
}

TEST_F(Fetch, ServesAnEnterpriseAddress) {
  EXPECT_EQ(fetch({"--run-id", "7", "--repo", k_repository, "--api-url", m_github.url() + "/api/v3/"}).exit_code, 0);
  EXPECT_EQ(m_github.count_requests("/api/v3/repos/"), m_github.count_requests());
}

TEST_F(Fetch, SurvivesFaultsOfTheNetwork) {
  m_github.inject(Fault::server_error, 2);
  m_github.inject(Fault::cut_download, 1, "/artifacts/");
  m_github.inject(Fault::storage_error, 1, "/logs/");
  EXPECT_EQ(fetch().exit_code, 0);
  EXPECT_EQ(saved_files(), m_whole);
  EXPECT_EQ(saved("logs/701.txt"), "2026-06-01T02:00:00Z the job's log\n");
}

TEST_F(Fetch, SaysThatItWaitsForARateLimit) {
  m_github.inject(Fault::secondary_limit);
  const ProcessResult result = fetch();
  EXPECT_THAT(result.errors, HasSubstr("secondary rate limit was reached; waiting 1s"));
  EXPECT_EQ(saved_files(), m_whole);
}

TEST_F(Fetch, ListsWhatHasExpired) {
  m_github.set_now(m_night + std::chrono::days(8));
  const ProcessResult result = fetch();
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(result.errors, HasSubstr("the artifact pod-logs has expired"));
  EXPECT_THAT(saved("gaps.json"), HasSubstr("the artifact pod-logs has expired"));
}

TEST_F(Fetch, NamesAWrongTokenWithoutPrintingIt) {
  m_program.set("GH_TOKEN", "a-wrong-value");
  const ProcessResult result = fetch();
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_THAT(result.errors, HasSubstr("the token from GH_TOKEN is wrong or has expired"));
  EXPECT_THAT(result.errors, Not(HasSubstr("a-wrong-value")));
  EXPECT_THAT(saved_files(), IsEmpty());
}

TEST_F(Fetch, LeavesNothingWhenItIsTerminated) {
  m_github.inject(Fault::stalled_download, 1, "/artifacts/");
  const ProcessResult result = fetch_in_shell(R"sh("$@" &
    for turn in $(seq 400); do [ -n "$(find "$TMPDIR" -name 701.txt)" ] && echo begun && break; sleep 0.05; done
    kill $!; wait $!)sh");
  EXPECT_EQ(result.output, "begun\n");
  EXPECT_EQ(result.exit_code, 143);
  EXPECT_THAT(saved_files(), IsEmpty());
}

TEST_F(Fetch, LeavesNothingWhenTheDiskIsFull) {
  ServedAttempt attempt = make_attempt(7, "nightly-e2e", m_night, "failure");
  attempt.artifacts = {{"pod-logs", {{"a.log", std::string(1'000'000, 'x')}}}};
  m_github.add(attempt);
  const ProcessResult result = fetch_in_shell(R"(ulimit -f 100; exec "$@")");
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_THAT(result.errors, HasSubstr("a.log: File too large"));
  EXPECT_THAT(saved_files(), IsEmpty());
}

TEST_F(Fetch, LeavesAFolderThatHoldsSomething) {
  write_file(m_program.folder() / "saved/notes.txt", "mine");
  EXPECT_EQ(fetch().exit_code, 2);
  EXPECT_EQ(saved_files(), Strings{"notes.txt"});
  EXPECT_EQ(m_github.count_requests(), 0);
}

TEST_F(Fetch, RefusesWrongUsageBeforeAnyRequest) {
  for (const Strings& run : {Strings{},
                             {"--run-id", "7"},
                             {"--run-id", "7", "--repo", "llm-d"},
                             {"https://github.com/llm-d/llm-d/pull/7"},
                             {"--run-id", "7", "https://github.com/llm-d/llm-d/actions/runs/7"}}) {
    EXPECT_EQ(fetch(run).exit_code, 2) << join(run, " ");
  }
  EXPECT_EQ(m_github.count_requests(), 0);
}

}  // namespace
}  // namespace rca::test
