#include "diagnose/lines.hpp"

namespace rca::diagnose {
namespace {

const std::string k_schema_error =
    "Error: values don't meet the specifications of the schema(s) in the following chart(s):";
const std::string k_no_upstream = "HTTP status: 503\nno healthy upstream";
const test::ComposedStep k_failed_wait{"Wait for pods", "error: no matching resources found", "failure"};

TEST(Steps, TheEchoedScriptAndTheCleanUpAreNeverMatched) {
  const Diagnosis found =
      Scene()
          .job({{"Run tests", "step 3 of 9", "failure", "./test.sh\necho \"" + k_schema_error + "\""},
                {"Cleanup", k_schema_error}})
          .diagnosis();
  EXPECT_EQ(found.cause->category, "unknown");
  EXPECT_EQ(found.failed_step, "Run tests");
  EXPECT_EQ(found.cause->evidence.front().text, "step 3 of 9");
}

TEST(Steps, AGreenStepThatEndedInAnErrorExplainsTheWait) {
  const Finding cause = Scene().job({{"Deploy guide", k_schema_error}, k_failed_wait}).cause();
  EXPECT_EQ(cause.category, "deploy.chart");
  EXPECT_THAT(cause.summary, HasSubstr("The step 'Deploy guide' hid this error"));
}

TEST(Steps, AGreenStepsErrorDoesNotOutweighAFailedTest) {
  EXPECT_EQ(Scene()
                .job({{"Deploy guide", k_schema_error}, {"Run tests", "--- FAIL: TestScale (1.20s)", "failure"}})
                .cause()
                .category,
            "test.assertion");
}

TEST(Steps, ARoutingErrorYieldsToABrokenPod) {
  Scene scene;
  scene.job({{"Run E2E validation", k_no_upstream, "failure"}});
  EXPECT_EQ(scene.cause().category, "routing.backend");
  EXPECT_EQ(scene.pod(crashing_pod(), k_gpu_oom).cause().category, "crash.oom-gpu");
}

TEST(Steps, AFailedDeployOutweighsThePodsThatItLeft) {
  const DescribedPod pod = unscheduled_pod("0/2 nodes are available: 2 Insufficient nvidia.com/gpu.");
  EXPECT_EQ(Scene().job({{"Deploy guide", k_schema_error, "failure"}}).pod(pod).cause().category, "deploy.chart");
}

TEST(Steps, PodsAndTheirLogsAreReadFromTheJobLog) {
  const std::string dump =
      "=== Pod: decode-0 ===\n" + crashing_pod("decode-0").text() + "--- logs ---\n" + k_bad_flag + "=== Events ===";
  const Finding cause = Scene().job({k_failed_wait, {"Debug info (on failure)", dump}}).cause();
  EXPECT_EQ(cause.category, "crash.config");
  EXPECT_EQ(cause.pod, "decode-0");
  EXPECT_EQ(cause.evidence.front().file, "logs/1.txt");
}

TEST(Steps, AnErrorOfATestThatPassedIsNotTheCause) {
  const std::string error = "    setup_test.go:9: Unable to connect to the server: net/http: TLS handshake timeout\n";
  const std::string failure = "--- FAIL: TestScale (1.20s)";
  const auto category_of = [](const std::string& output) {
    return Scene().job({{"Run tests", output, "failure"}}).cause().category;
  };
  EXPECT_EQ(
      category_of("=== RUN   TestSetup\n" + error + "--- PASS: TestSetup (9.00s)\n=== RUN   TestScale\n" + failure),
      "test.assertion");
  EXPECT_EQ(category_of("=== RUN   TestScale\n" + error + failure), "cluster.api");
}

TEST(Steps, ATryThatWasMadeGoodIsNotTheCause) {
  const std::string output =
      "Attempt 1: Unable to connect to the server: net/http: TLS handshake timeout\n" + k_schema_error;
  EXPECT_EQ(Scene().job({{"Deploy guide", output, "failure"}}).cause().category, "deploy.chart");
}

TEST(Steps, APodThatIsStillLoadingExplainsAWaitButNotAnotherDeployError) {
  const auto category_of = [](const std::string& output) {
    return Scene().job({{"Deploy guide", output, "failure"}}).pod({}, k_loading).cause().category;
  };
  EXPECT_EQ(category_of("error: timed out waiting for the condition on pods/decode-0"), "model.loading-timeout");
  EXPECT_EQ(category_of("the installer is unhappy"), "unknown");
}

TEST(Steps, ACounterThatStandsStillIsAStall) {
  const auto category_of = [](int step) {
    std::string output;
    for (int i = 0; i < 10; ++i) {
      output += "progress " + std::to_string(40 + i * step) + "/300 after " + std::to_string(i) + "m\n";
    }
    return Scene()
        .job({{"Run benchmark", output + "##[error]The operation was canceled.", "cancelled"}})
        .annotation("The job has exceeded the maximum execution time of 30m0s")
        .cause()
        .category;
  };
  EXPECT_EQ(category_of(0), "benchmark.stalled");
  EXPECT_EQ(category_of(1), "ci.cancelled");
}

TEST(Cancelling, ATimeOutIsAFailureAndAPersonsCancelIsNot) {
  Scene scene;
  scene.job({{"Wait for pods", "##[error]The operation was canceled.", "cancelled"}}).pod({}, k_loading);
  EXPECT_EQ(scene.diagnosis().status, Status::cancelled);
  EXPECT_EQ(scene.cause().category, "ci.cancelled");
  scene.annotation("The job has exceeded the maximum execution time of 30m0s");
  EXPECT_EQ(scene.diagnosis().status, Status::failed);
  EXPECT_EQ(scene.cause().category, "model.loading-timeout");
}

TEST(Annotations, NameALostRunner) {
  const Finding cause = Scene()
                            .job({{"Run tests", "", "failure"}})
                            .annotation("The self-hosted runner lost communication with the server.")
                            .cause();
  EXPECT_EQ(cause.category, "ci.runner");
  EXPECT_EQ(cause.evidence.front().line, 0);
}

TEST(PassedRun, HasNoCauseWhateverItsLogsSay) {
  const Diagnosis found = Scene().job({{"Deploy", k_schema_error}}).pod(crashing_pod(), k_gpu_oom).diagnosis();
  EXPECT_EQ(found.status, Status::passed);
  EXPECT_FALSE(found.cause);
}

TEST(Explain, SaysWhyEachCandidateLost) {
  const Diagnosis found =
      Scene().failed_wait().pod(crashing_pod(), k_bad_flag + k_serving + traceback(k_gpu_oom)).diagnosis();
  EXPECT_EQ(found.candidates.front().lost_because, "");
  EXPECT_THAT(found.candidates,
              testing::Contains(testing::AllOf(testing::Field(&Candidate::category, "crash.config"),
                                               testing::Field(&Candidate::lost_because, HasSubstr("went on")))));
}

}  // namespace
}  // namespace rca::diagnose
