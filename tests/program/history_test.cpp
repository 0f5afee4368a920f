#include "program/with_history.hpp"

namespace rca::test {
namespace {

class HistoryCommands : public WithHistory {
 protected:
  /// A lane that passes, and then fails twice with this line in its step.
  void store_failures_with(const std::string& line) {
    serve_story(m_github, "nightly-e2e-chat-gke", 100, "P");
    for (const int night : {1, 2}) {
      ServedAttempt attempt = story_attempt(100 + night, "nightly-e2e-chat-gke", 'U', night);
      attempt.jobs[0].log = replace_all(*attempt.jobs[0].log, "starting", line);
      attempt.jobs[0].annotations = {{line}};
      attempt.artifacts[0].files.push_back({"decode-0.log", line + "\n"});
      attempt.run.title += " " + line;
      m_github.add(attempt);
    }
    end_night(2);
    json_of({"night"});
  }

  void write_spindle_signature() const {
    write_file(m_program.folder() / "mine/spindle.yaml", R"(
- id: spindle
  role: cause
  category: test.assertion
  verdict: deterministic
  in: [step]
  pattern: 'spindle \d+ is out of true'
  summary: A spindle is out of true.
  action: True it.
  reference: https://example.com/spindles
  examples: [spindle 1 is out of true]
  near_misses: [spindle 1 is true]
)");
  }
};

TEST_F(HistoryCommands, SearchNamesLanesAndNights) {
  store_failures_with("spindle 4 is out of true");
  const Json matches = json_of({"history", "search", "spindle \\d"})["matches"];
  ASSERT_EQ(matches.size(), 2U);
  EXPECT_EQ(matches[1]["run_id"], 102);
  EXPECT_EQ(json_of({"history", "search", "spindle", "--days", "1"})["matches"].size(), 1U);
  EXPECT_TRUE(json_of({"history", "search", "spindle", "--lane", "*ocp"})["matches"].empty());
  EXPECT_THAT(m_program.run({"history", "search", "spindle"}).output, testing::HasSubstr("2026-06-03"));
  EXPECT_EQ(m_program.run({"history", "search", "("}).exit_code, 2);
}

TEST_F(HistoryCommands, ANewSignatureReclassifiesThePast) {
  store_failures_with("spindle 4 is out of true");
  write_spindle_signature();
  EXPECT_EQ(json_of({"history", "reclassify", "--signatures", "mine", "--dry-run"})["changes"].size(), 2U);
  const Json changes = json_of({"history", "reclassify", "--signatures", "mine"})["changes"];
  ASSERT_EQ(changes.size(), 2U);
  EXPECT_EQ(changes[0]["before"]["category"], "unknown");
  EXPECT_EQ(changes[0]["after"]["category"], "test.assertion");
  EXPECT_TRUE(json_of({"history", "reclassify", "--signatures", "mine"})["changes"].empty());
  EXPECT_EQ(result_of_run(102, {"--offline", "--signatures", "mine"})["history"]["streak"], 2);
}

TEST_F(HistoryCommands, ANewSignatureCutsNoStreakAndAnOfflineReportLeavesTheFile) {
  store_failures_with("spindle 4 is out of true");
  write_spindle_signature();
  const std::string stored = read_file(history_file());
  const Json result = result_of_run(102, {"--offline", "--signatures", "mine"});
  EXPECT_EQ(result["fingerprint"], "spindle");
  EXPECT_EQ(result["history"]["streak"], 2);
  EXPECT_TRUE(read_file(history_file()) == stored);

  EXPECT_EQ(result_of_run(102, {"--signatures", "mine"})["history"]["streak"], 2);
  EXPECT_TRUE(json_of({"history", "reclassify", "--signatures", "mine", "--dry-run"})["changes"].empty());
  EXPECT_EQ(result_of_run(102)["history"]["streak"], 2);
}

TEST_F(HistoryCommands, ANewSignatureFilesNoSecondIssue) {
  store_failures_with("spindle 4 is out of true");
  write_spindle_signature();
  const std::string label = json_string(result_of_run(102), "fingerprint");
  write_file(m_program.folder() / "labels.yaml", "labels: [{fingerprint: '" + label + "', verdict: deterministic}]");
  json_of({"night", "--file-issues", "--config", "labels.yaml"});
  ASSERT_EQ(m_github.issues().size(), 1U);

  const Json writes = json_of({"night", "--file-issues", "--signatures", "mine"})["writes"];
  ASSERT_EQ(writes.size(), 1U);
  EXPECT_EQ(writes[0]["kind"], "update_issue");
  EXPECT_EQ(m_github.issues().size(), 1U);
}

TEST_F(HistoryCommands, ImportedFailuresAreDiagnosedAgain) {
  store_failures_with("spindle 4 is out of true");
  write_spindle_signature();
  ASSERT_TRUE(m_program.run({"history", "export", "all.jsonl"}).ok());
  ASSERT_TRUE(m_program.run({"history", "prune", "--days", "1"}).ok());
  json_of({"history", "reclassify", "--signatures", "mine"});
  ASSERT_TRUE(m_program.run({"history", "import", "all.jsonl"}).ok());
  EXPECT_EQ(result_of_run(102, {"--offline", "--signatures", "mine"})["history"]["streak"], 2);
}

TEST_F(HistoryCommands, ASignatureIsSuggestedForARunId) {
  store_failures_with("ERROR spindle 4 is out of true");
  const ProcessResult done = m_program.run({"signatures", "suggest", "--run-id", "102"});
  EXPECT_TRUE(done.ok()) << done.errors;
  EXPECT_THAT(done.output, testing::HasSubstr("is out of true"));
  EXPECT_EQ(m_program.run({"signatures", "suggest"}).exit_code, 2);
}

TEST_F(HistoryCommands, AnImportedExportGivesTheSameNight) {
  serve_story(m_github, "nightly-e2e-chat-gke", 100, "GP F F");
  end_night(2);
  json_of({"night"});
  ASSERT_TRUE(m_program.run({"history", "export", "all.jsonl"}).ok());
  ASSERT_TRUE(m_program.run({"history", "import", "all.jsonl", "all.jsonl", "--history", "copy.db"}).ok());
  EXPECT_EQ(json_of({"night", "--offline", "--history", "copy.db"}), json_of({"night", "--offline"}));
  EXPECT_EQ(m_program.run({"history", "export", "copy.db", "--history", "copy.db"}).exit_code, 2);
  EXPECT_THAT(read_file(m_program.folder() / "all.jsonl"), testing::HasSubstr(R"("type":"advice")"));
}

TEST_F(HistoryCommands, PruneCountsBeforeItDrops) {
  store_failures_with("no luck");
  EXPECT_EQ(m_program.run({"history", "prune", "--days", "1", "--dry-run"}).output,
            "Would drop 2 runs from before 2026-06-03\n");
  EXPECT_EQ(m_program.run({"history", "prune", "--days", "1"}).output, "Dropped 2 runs from before 2026-06-03\n");
  EXPECT_EQ(json_of({"history", "search", "no luck"})["matches"].size(), 1U);
}

TEST_F(HistoryCommands, NoPlantedSecretIsStored) {
  const Strings secrets = {"hf_" + std::string(34, 'q'), "ghp_" + std::string(36, 'z'), k_test_token};
  store_failures_with("ERROR login refused for " + join(secrets, " and "));
  // The evidence is compressed in the file, and plain in the export.
  const std::string stored = read_file(history_file()) + m_program.run({"history", "export"}).output;
  EXPECT_THAT(stored, testing::HasSubstr("login refused for [redacted]"));
  for (const std::string& secret : secrets) {
    EXPECT_FALSE(contains(stored, secret)) << secret;
  }
}

TEST_F(HistoryCommands, ADamagedFileStopsTheNightAndIsLeftAlone) {
  write_file(history_file(), "some notes, which are no database\n");
  const ProcessResult done = m_program.run({"night"});
  EXPECT_EQ(done.exit_code, 3);
  EXPECT_THAT(done.errors, testing::HasSubstr("move it away"));
  EXPECT_EQ(read_file(history_file()), "some notes, which are no database\n");
}

TEST_F(HistoryCommands, AFoldedMessageSurvivesAnExportAndAnImport) {
  ServedAttempt run = story_attempt(100, "nightly-e2e-chat-gke", 'U', 0);
  run.artifacts = {{"pod-logs",
                    {{"pod.yaml",
                      "kind: Pod\nmetadata:\n  name: chat\nstatus:\n  phase: Failed\n  reason: Evicted\n"
                      "  message: 'The node was low on\n    resource: memory.'\n"}}}};
  m_github.add(run);
  end_night(0);
  const Json evidence = json_of({"night"})["results"][0]["evidence"];
  EXPECT_EQ(evidence[0]["text"], "The node was low on\nresource: memory.");
  ASSERT_TRUE(m_program.run({"history", "export", "all.jsonl"}).ok());
  ASSERT_TRUE(m_program.run({"history", "import", "all.jsonl", "--history", "copy.db"}).ok());
  EXPECT_EQ(m_program.run({"history", "export", "--history", "copy.db"}).output,
            read_file(m_program.folder() / "all.jsonl"));
}

}  // namespace
}  // namespace rca::test
