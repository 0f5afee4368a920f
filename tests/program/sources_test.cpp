#include "helpers/program.hpp"
#include "loopback/github.hpp"
#include "support/json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rca::test {
namespace {

constexpr const char* k_crash_log = R"(INFO starting
Traceback (most recent call last):
  File "/app/serve.py", line 3, in <module>
ModuleNotFoundError: No module named 'flash_attn'
)";

/// The same evidence, by each way in.
class Sources : public testing::Test {
 protected:
  Sources() {
    ServedAttempt attempt = make_attempt(7, "nightly-e2e", parse_time("2026-06-01T00:00:00Z").value(), "failure");
    attempt.jobs[0].log =
        "2026-06-01T00:00:01.0000000Z ##[group]Run ./wait.sh\n"
        "2026-06-01T00:00:01.0000000Z ##[endgroup]\n"
        "2026-06-01T00:09:59.0000000Z ##[error]Process completed with exit code 1.\n";
    attempt.artifacts = {{"pod-logs", {{"server-0.log", k_crash_log}}}};
    m_github.add(attempt);
    m_program.set("GITHUB_API_URL", m_github.url());
    m_program.set("GH_REPO", k_repository);
  }

  Json diagnosed(Strings arguments, const fs::path& input = "/dev/null") const {
    arguments.insert(arguments.end(), {"--format", "json", "--no-history"});
    const ProcessResult result = m_program.run(arguments, input);
    EXPECT_EQ(result.exit_code, 0) << result.errors;
    EXPECT_TRUE(fs::is_empty(m_program.temporary_folder()));
    return parse_json(result.output).at("results").at(0);
  }

  LoopbackGitHub m_github;
  Program m_program;
};

TEST_F(Sources, AFetchedRunAndItsFolderAgreeWhateverTheNetworkDoes) {
  ASSERT_TRUE(m_program.run({"fetch", "--run-id", "7", "--out", "saved"}).ok());
  const Json saved = diagnosed({"saved"});
  EXPECT_THAT(dump_json(saved["evidence"]), testing::HasSubstr("pod-logs/server-0.log"));

  m_github.inject(Fault::server_error, 2);
  m_github.inject(Fault::cut_download, 2);
  const Json fetched = diagnosed({"--run-id", "7"});
  for (const char* const field : {"run_id", "lane", "category", "evidence", "gaps"}) {
    EXPECT_EQ(fetched.at(field), saved.at(field)) << field;
  }
}

TEST_F(Sources, ASavedFolderRemembersItsGaps) {
  m_github.inject(Fault::bad_digest);
  ASSERT_TRUE(m_program.run({"fetch", "--run-id", "7", "--out", "saved"}).ok());
  EXPECT_THAT(dump_json(diagnosed({"saved"})["gaps"]), testing::HasSubstr("SHA-256 digest"));
}

TEST_F(Sources, StdinTakesTextAndArchives) {
  const fs::path input = m_program.folder() / "input";
  for (const std::string& bytes :
       {std::string(k_crash_log), gzip(k_crash_log), pack(Packing::zip, {{"server-0.log", k_crash_log}}),
        pack(Packing::tar_gz, {{"server-0.log", k_crash_log}})}) {
    write_file(input, bytes);
    EXPECT_THAT(dump_json(diagnosed({"-"}, input)["evidence"]), testing::HasSubstr("No module named 'flash_attn'"));
  }
  EXPECT_EQ(m_github.count_requests(), 0);
}

}  // namespace
}  // namespace rca::test
