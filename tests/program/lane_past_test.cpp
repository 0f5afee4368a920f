#include "program/with_history.hpp"

namespace rca::test {
namespace {

using testing::HasSubstr;

/// A lane whose script prints a network error every night, and goes on.
class LanePast : public WithHistory {
 protected:
  static std::string job_log(int night, const Strings& output, bool has_failed) {
    Strings lines = {"##[group]Run ./check.sh", "./check.sh", "##[endgroup]"};
    lines.insert(lines.end(), output.begin(), output.end());
    lines.emplace_back(has_failed ? "##[error]Process completed with exit code 1." : "Cleaning up orphan processes");
    std::string log;
    for (const std::string& line : lines) {
      log += fmt::format("{}T01:05:00.0000000Z {}\n", format_date(night_start(night)), line);
    }
    return log;
  }

  void add_night(int night, bool has_failed, const Strings& output, const std::vector<PackedFile>& files = {},
                 const std::string& workflow = "nightly-e2e-chat-gke", int id_offset = 0) {
    ServedAttempt attempt = make_attempt(night + id_offset, workflow, night_start(night) + std::chrono::hours(1),
                                         has_failed ? "failure" : "success");
    attempt.jobs[0].log = job_log(night, output, has_failed);
    if (!files.empty()) {
      attempt.artifacts = {{"nightly-pod-logs", files}};
    }
    m_github.add(attempt);
    end_night(night);
  }

  void add_pass(int night) { add_night(night, false, {m_usual}); }
  void add_failure(int night) { add_night(night, true, {m_usual, m_own}); }

  void save_logs() const {
    write_file(m_program.folder() / "pass.log", job_log(1, {m_usual}, false));
    write_file(m_program.folder() / "other.log", job_log(1, {"all is well"}, false));
    write_file(m_program.folder() / "failure.log", job_log(2, {m_usual, m_own}, true));
  }

  Json stored_outcome(int run_id) const {
    const std::string records = m_program.run({"history", "export"}).output;
    for (const std::string_view line : split(trim(records), '\n')) {
      if (Json record = parse_json(line); record["type"] == "outcome" && record["run_id"] == run_id) {
        return record;
      }
    }
    return {};
  }

  void expect_own_error(const Json& result) const {
    EXPECT_EQ(result["evidence"].at(0)["text"], m_own);
    EXPECT_EQ(result["category"], "unknown");
  }

  const std::string m_usual = "curl: (6) Could not resolve host: metrics.example.com";
  const std::string m_own = "ERROR: the ledger is out of balance";
};

TEST_F(LanePast, ALineThatPassesPrintIsNotTheCause) {
  add_pass(1);
  add_failure(2);
  EXPECT_EQ(result_of_run(2, {"--no-history"})["evidence"].at(0)["text"], m_usual);
  expect_own_error(result_of_run(2));
  expect_own_error(result_of_run(2, {"--offline"}));
  expect_own_error(json_of({"night"})["results"].at(0));
}

TEST_F(LanePast, FailuresThatWereStoredBeforeThePassKeepTheirStreak) {
  add_pass(1);
  add_failure(2);
  add_failure(3);
  json_of({"trend"});  // which reads no pass
  EXPECT_EQ(stored_outcome(2)["quote_text"], m_usual);
  add_failure(4);
  const Json result = json_of({"night"})["results"].at(0);
  expect_own_error(result);
  EXPECT_EQ(result["history"]["streak"], 3);
  for (const int run_id : {2, 3, 4}) {
    EXPECT_EQ(stored_outcome(run_id)["fingerprint"], result["fingerprint"]);
  }
}

TEST_F(LanePast, DiagnosingAgainChangesNoStoredCause) {
  add_pass(1);
  add_failure(2);
  const Json result = result_of_run(2);
  add_pass(3);
  add_failure(4);
  result_of_run(4);
  const std::string before = m_program.run({"history", "export"}).output;
  json_of({"history", "reclassify"});
  EXPECT_EQ(m_program.run({"history", "export"}).output, before);
  EXPECT_EQ(stored_outcome(2)["fingerprint"], result["fingerprint"]);
}

TEST_F(LanePast, ABaselineSetsLinesOfLocalFilesAside) {
  save_logs();
  EXPECT_EQ(json_of({"failure.log", "--baseline", "other.log"})["results"].at(0)["evidence"].at(0)["text"], m_usual);
  expect_own_error(json_of({"--baseline", "pass.log", "--baseline", "other.log", "failure.log"})["results"].at(0));
}

TEST_F(LanePast, ABaselineAppliesToARunAndItsPastButIsNotStored) {
  save_logs();
  add_failure(2);
  add_failure(3);
  result_of_run(3);
  const std::string bytes = read_file(history_file());
  for (const Strings& arguments : {Strings{"--baseline", "pass.log"}, Strings{"--baseline", "pass.log", "--offline"}}) {
    const Json result = result_of_run(3, arguments);
    expect_own_error(result);
    EXPECT_EQ(result["history"]["streak"], 2);
    EXPECT_EQ(read_file(history_file()), bytes);
  }
}

TEST_F(LanePast, ABaselineThatFailedOrIsMissingIsRefused) {
  save_logs();
  const ProcessResult failed = m_program.run({"pass.log", "--baseline", "failure.log"});
  EXPECT_EQ(failed.exit_code, 2);
  EXPECT_THAT(failed.errors, HasSubstr("failure.log did not pass"));
  const ProcessResult missing = m_program.run({"failure.log", "--baseline", "absent.log"});
  EXPECT_EQ(missing.exit_code, 3);
  EXPECT_THAT(missing.errors, HasSubstr("absent.log"));
  EXPECT_EQ(m_program.run({"--run-id", "2", "--baseline", "pass.log", "--rerun"}).exit_code, 2);
}

TEST_F(LanePast, ATestThatFailedThreeRunsInARowIsDeterministic) {
  add_pass(1);
  const Strings messages = {"the answer was empty", "the stream broke off", "a token came twice"};
  for (int night = 2; night <= 4; ++night) {
    add_night(night, true,
              {"=== RUN   TestChat", "    chat_test.go:41: " + messages[night - 2], "--- FAIL: TestChat (0.20s)",
               "FAIL", "FAIL\texample.com/serving/e2e\t0.3s"});
  }
  EXPECT_NE(result_of_run(3)["verdict"], "deterministic");
  result_of_run(4);
  const Json result = result_of_run(4, {"--offline"});
  EXPECT_EQ(result["verdict"], "deterministic");
  EXPECT_THAT(dump_json(result), HasSubstr("TestChat has failed 3 runs in a row"));
}

TEST_F(LanePast, OneWorkloadThatRunsOutOfMemoryInTwoLanesIsOneIncident) {
  const auto add_lane = [&](int id_offset, const std::string& workflow, const std::string& pod) {
    const std::string describe = "Name:         " + pod + R"(
Namespace:    nightly
Status:       Running
Containers:
  server:
    Image:          registry.test/acme/cuda:latest
    State:          Terminated
      Reason:       OOMKilled
      Exit Code:    137
    Ready:          False
Events:    <none>
)";
    add_night(1, true, {"error: timed out waiting for the condition on pods/" + pod},
              {{pod + "-describe.log", describe}}, workflow, id_offset);
  };
  add_lane(10, "nightly-e2e-chat-gke", "decode-6d8f9c7b5-xkqzv");
  add_lane(20, "nightly-e2e-chat-ocp", "decode-7c44b9f6d8-t2m9w");
  add_lane(30, "nightly-e2e-embed-gke", "router-5f7b8d9c4-bq4ln");
  const Json incidents = json_of({"night"})["incidents"];
  ASSERT_EQ(incidents.size(), 2) << incidents;
  EXPECT_EQ(incidents[0]["lanes"].size(), 2);
  EXPECT_THAT(incidents[1]["fingerprint"].get<std::string>(), testing::StartsWith("container-oom-killed:"));
}

TEST_F(LanePast, TwoInstancesOfACauseHaveFingerprintsOfTheirOwn) {
  const auto fingerprint_of = [&](const std::string& line) {
    write_file(m_program.folder() / "server.log", line + "\n");
    return json_of({"server.log"})["results"].at(0)["fingerprint"].get<std::string>();
  };
  for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
           {"Error: TOKENIZER environment variable is required", "Error: MODEL environment variable is required"},
           {"ImportError: /opt/ops.so: undefined symbol: _ZN3c10a",
            "ImportError: /opt/ops.so: undefined symbol: cuInit"},
           {"ImportError: DLL load failed while importing _ssl",
            "ImportError: Loading a GPTQ model requires `optimum`"}}) {
    const std::string first = fingerprint_of(one);
    const std::string second = fingerprint_of(other);
    EXPECT_EQ(before(first, ":"), before(second, ":"));
    EXPECT_NE(first, second);
  }
}

}  // namespace
}  // namespace rca::test
