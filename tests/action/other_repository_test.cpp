#include "action/fixture.hpp"
#include "support/regex.hpp"

namespace rca::test {
namespace {

/// Follows docs/other-repositories.md.
class OtherRepository : public ActionTest {
 protected:
  const fs::path m_sample = source_path("sample-runs/other-repository");
  const std::string m_page = read_file(source_path("docs/other-repositories.md"));
};

TEST_F(OtherRepository, ThePagesCommandsPrintWhatItShows) {
  const Program& machine = m_runner.machine;
  fs::copy(m_sample / "run", machine.folder() / "run", fs::copy_options::recursive);
  m_runner.add_command("nightly-rca", fmt::format(R"(exec {} "$@")", shell_quote(binary_path().string())));
  int files = 0;
  int commands = 0;

  // A block that starts with "# FILE" is saved, and one that starts with "$ COMMAND" is run.
  for (const Groups& block : Regex(R"((?s)```\w+\n([#$]) ([^\n]+)\n(.*?)```)").search_all(m_page)) {
    const std::string first_line(block[2]);
    if (block[1] == "#") {
      EXPECT_EQ(block[3], read_file(m_sample / first_line));
      write_file(machine.folder() / first_line, block[3]);
      ++files;
    } else {
      const ProcessResult result = machine.run_other({"sh", "-c", first_line});
      EXPECT_TRUE(result.ok()) << result.errors;
      EXPECT_THAT(result.output, StartsWith(std::string(block[3]))) << first_line;
      ++commands;
    }
  }
  EXPECT_EQ(files, 2);
  EXPECT_EQ(commands, 3);
}

TEST_F(OtherRepository, TheReadyWorkflowFindsItsLaneByItsConfig) {
  const ServedAttempt attempt = load_attempt(m_sample / "run");
  m_github.add(attempt);
  m_github.set_default_branch(attempt.run.branch, attempt.run.repository);
  m_runner.machine.set("GITHUB_REPOSITORY", attempt.run.repository);
  m_runner.machine.set("NIGHTLY_RCA_NOW", "2026-06-08T07:17:00Z");
  EXPECT_THAT(run_workflow("nightly-rca-night.yaml").outputs.at("category"), IsEmpty());

  fs::copy(m_sample, m_runner.machine.folder(), fs::copy_options::recursive);
  const ActionResult result = run_workflow("nightly-rca-night.yaml");

  ASSERT_EQ(result.exit_code, 0) << result.log;
  EXPECT_EQ(result.outputs.at("summary"), "The database is at revision 41, and the ledger needs 43.");
  EXPECT_THAT(result.summary, AllOf(HasSubstr("billing"), HasSubstr("k3s"), Not(HasSubstr("llm-d"))));
  EXPECT_EQ(m_github.issues(attempt.run.repository).size(), 1);
}

}  // namespace
}  // namespace rca::test
