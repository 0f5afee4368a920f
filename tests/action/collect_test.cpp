#include "action/fixture.hpp"

namespace rca::test {
namespace {

class CollectMode : public ActionTest {
 protected:
  CollectMode() {
    answer("api-resources --output=name", "pods\nnodes\n");
    answer("get pods --namespace=ci --output=json", R"({"items": [{"kind": "Pod",
      "metadata": {"name": "decode-0", "namespace": "ci"},
      "spec": {"containers": [{"name": "main", "env": [{"name": "HF_TOKEN", "value": "s3cr3t-value-19"}]}]},
      "status": {"phase": "Running", "containerStatuses": [{"name": "main", "restartCount": 4,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated": {"exitCode": 2}}}]}}]})");
    answer("logs decode-0 --container=main --namespace=ci --previous",
           "using s3cr3t-value-19\nvllm: error: unrecognized arguments: --tiering\n");
    m_runner.add_command("kubectl", fmt::format(R"([ -z "$GH_TOKEN" ] && exec {} "$@")",
                                                shell_quote(source_path("tests/collect/scripted-kubectl").string())));
  }

  void answer(std::string_view call, std::string_view text) const {
    write_file(m_answers.path() / replace_all(call, " ", "_"), text);
  }

  ActionResult collect(Values inputs = {}) {
    inputs.insert({{"mode", "collect"}, {"namespace", "ci"}, {"kubeconfig", m_answers.path()}});
    return run(inputs);
  }

  TempDir m_answers;
};

TEST_F(CollectMode, UploadsABundleThatTheRunsDiagnosisFindsByDefault) {
  const ActionResult result = collect();

  ASSERT_EQ(result.exit_code, 0) << result.log;
  EXPECT_THAT(m_github.requests(), IsEmpty());
  ASSERT_THAT(result.uploads, ElementsAre(Key(StartsWith("nightly-rca-evidence"))));
  const auto& [name, files] = *result.uploads.begin();
  EXPECT_THAT(files, testing::Each(Field(&PackedFile::bytes, Not(HasSubstr("s3cr3t")))));

  ServedAttempt nightly = story_attempt(102, "nightly-e2e-demo-gke", 'U', 2);
  nightly.artifacts = {{name, files}};
  m_github.add(nightly);
  EXPECT_EQ(run({{"run-id", "102"}}).outputs.at("category"), "crash.config");
}

TEST_F(CollectMode, ReportsInTheSummaryAndNotInTheLogThatIsReadLater) {
  const ActionResult result = collect({{"fail-on", "any"}});

  EXPECT_EQ(result.exit_code, 1);
  EXPECT_EQ(result.outputs.at("category"), "crash.config");
  EXPECT_THAT(result.summary, HasSubstr("--tiering"));
  EXPECT_THAT(result.log, AllOf(HasSubstr("about 1 pod"), Not(HasSubstr("--tiering"))));
}

TEST_F(CollectMode, GivesEachLegsBundleItsOwnName) {
  EXPECT_NE(collect().outputs.at("artifact-name"), collect().outputs.at("artifact-name"));
  EXPECT_THAT(collect({{"artifact-suffix", "gke"}}).uploads, ElementsAre(Key("nightly-rca-evidence-gke")));
  EXPECT_THAT(collect({{"upload", "false"}}).uploads, IsEmpty());
}

}  // namespace
}  // namespace rca::test
