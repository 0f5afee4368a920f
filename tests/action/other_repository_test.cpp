#include "action/fixture.hpp"
#include "support/regex.hpp"

namespace rca::test {
namespace {

/// Follows docs/other-repositories.md.
class OtherRepository : public ActionTest {
 protected:
  OtherRepository() {
    m_github.add(m_attempt);
    m_github.set_default_branch(m_attempt.run.branch, m_attempt.run.repository);
  }

  const fs::path m_sample = source_path("sample-runs/other-repository");
  const std::string m_page = read_file(source_path("docs/other-repositories.md"));
  const ServedAttempt m_attempt = load_attempt(m_sample / "run");
};

TEST_F(OtherRepository, ThePagesCommandsPrintWhatItShows) {
  Program& machine = m_runner.machine;
  machine.set("GH_TOKEN", k_test_token);
  machine.set("GITHUB_REPOSITORY", "");
  machine.run_other({"git", "init", "--quiet"});
  machine.run_other({"git", "remote", "add", "origin", "https://github.com/" + m_attempt.run.repository});
  m_runner.add_command("nightly-rca", fmt::format(R"(exec {} "$@")", shell_quote(binary_path().string())));
  int commands = 0;

  // A block that starts with "# FILE" is saved, and one that starts with "$ COMMAND" is run.
  for (const Groups& block : Regex(R"((?s)```\w+\n([#$]) ([^\n]+)\n(.*?)```)").search_all(m_page)) {
    const std::string first_line(block[2]);
    if (block[1] == "#") {
      write_file(machine.folder() / first_line, block[3]);
    } else {
      const ProcessResult result = machine.run_other({"sh", "-c", first_line});
      EXPECT_TRUE(result.ok()) << result.errors;
      EXPECT_THAT(result.output, StartsWith(std::string(block[3]))) << first_line;
      ++commands;
    }
  }
  EXPECT_EQ(commands, 6);
  for (const char* const file : {".nightly-rca.yaml", "signatures/ledger.yaml"}) {
    EXPECT_EQ(read_file(machine.folder() / file), read_file(m_sample / file));
  }
}

TEST_F(OtherRepository, TheReadyWorkflowFindsItsLaneByItsConfig) {
  m_runner.machine.set("GITHUB_REPOSITORY", m_attempt.run.repository);
  m_runner.machine.set("NIGHTLY_RCA_NOW", "2026-06-08T07:17:00Z");
  EXPECT_THAT(run_workflow("nightly-rca-night.yaml").outputs.at("category"), IsEmpty());

  fs::copy(m_sample, m_runner.machine.folder(), fs::copy_options::recursive);
  const ActionResult result = run_workflow("nightly-rca-night.yaml");

  ASSERT_EQ(result.exit_code, 0) << result.log;
  EXPECT_EQ(result.outputs.at("summary"), "The database is at revision 41, and the ledger needs 43.");
  EXPECT_THAT(result.summary, AllOf(HasSubstr("billing"), HasSubstr("k3s"), Not(HasSubstr("llm-d"))));
  EXPECT_EQ(m_github.issues(m_attempt.run.repository).size(), 1);
}

}  // namespace
}  // namespace rca::test
