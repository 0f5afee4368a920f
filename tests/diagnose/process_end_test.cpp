#include "diagnose/lines.hpp"

namespace rca::diagnose {
namespace {

Finding cause_of_crash(const std::string& log) {
  return Scene().failed_wait().pod(crashing_pod(), log).cause();
}

Status status_of_loose(const std::string& log) {
  return Scene().file("server.log", log).diagnosis().status;
}

TEST(FatalError, IsTheCauseAndNotTheWrapperAfterIt) {
  const Finding cause = cause_of_crash(traceback(k_gpu_oom) + traceback(k_engine_failed));
  EXPECT_EQ(cause.category, "crash.oom-gpu");
  EXPECT_EQ(cause.prior, Verdict::deterministic);
  EXPECT_EQ(cause.evidence.front().line, 4);
  EXPECT_EQ(cause.container, "server");
}

TEST(FatalError, IsNotOneThatTheProcessSurvived) {
  const Finding cause = cause_of_crash(traceback(k_gpu_oom) + k_serving + traceback("KeyError: 'layers.3'"));
  EXPECT_EQ(cause.signature, "python-exception");
  EXPECT_THAT(cause.summary, HasSubstr("KeyError: 'layers.3'"));
}

TEST(FatalError, IsNotOneThatOrdinaryLinesFollowed) {
  std::string ordinary;
  for (int i = 0; i < 6; ++i) {
    ordinary += "INFO 06-01 02:00:00 [pool.py:1] rebalanced the pool\n";
  }
  EXPECT_EQ(cause_of_crash(traceback(k_gpu_oom) + ordinary + traceback("KeyError: 'x'")).signature, "python-exception");
}

TEST(FatalError, IsFoundBehindAnotherRanksProgress) {
  EXPECT_EQ(cause_of_crash(traceback(k_gpu_oom) + k_loading + traceback(k_engine_failed)).category, "crash.oom-gpu");
}

TEST(FatalError, OutweighsAWarningThatASignatureKnows) {
  const std::string warning = "WARNING 06-01 [ops.py:3] ModuleNotFoundError: No module named 'deep_gemm'\n";
  EXPECT_EQ(cause_of_crash(warning + traceback("TypeError: bad operand")).signature, "python-exception");
}

TEST(FatalError, IsTheInnermostOfAChain) {
  const Finding cause = cause_of_crash(traceback("IndexError: list index out of range") +
                                       "\nDuring handling of the above exception, another exception occurred:\n\n" +
                                       traceback("RuntimeError: the planner gave up"));
  EXPECT_THAT(cause.evidence.at(0).text, HasSubstr("IndexError"));
  EXPECT_THAT(cause.evidence.at(1).text, HasSubstr("the planner gave up"));
}

TEST(FatalError, SurvivesAStormBeforeIt) {
  std::string storm = k_serving;
  for (int i = 0; i < 3000; ++i) {
    storm += traceback("ValueError: request " + std::to_string(i) + " was malformed");
  }
  EXPECT_EQ(cause_of_crash(storm + traceback(k_gpu_oom)).category, "crash.oom-gpu");
}

TEST(FatalError, IsReadInGoRustAndJson) {
  EXPECT_EQ(cause_of_crash("panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nmain.main()\n").signature,
            "go-panic");
  const Finding rust = cause_of_crash("Error: building the router\n\nCaused by:\n    the block size is zero\n");
  EXPECT_EQ(rust.signature, "rust-error-chain");
  EXPECT_THAT(rust.evidence.at(1).text, HasSubstr("the block size is zero"));
  const std::string escaped =
      R"({"level":"error","msg":"watch","error":"pods is forbidden: User \"system:serviceaccount:a:b\" )"
      R"(cannot list resource \"pods\" in API group \"\" in the namespace \"a\""})";
  const Finding json = cause_of_crash(escaped + "\n");
  EXPECT_EQ(json.category, "admission.rbac");
  EXPECT_EQ(json.evidence.front().text, escaped);
}

TEST(Fingerprint, IgnoresSizesAndPodsButNotTheException) {
  const auto of = [](const std::string& pod, const std::string& exception) {
    return Scene().failed_wait().pod(crashing_pod(pod), traceback(exception)).cause().fingerprint;
  };
  const std::string first = of("a-5d8c7f6b94-q8wlp", "ValueError: shard 3 has 120 rows");
  EXPECT_THAT(first, testing::StartsWith("python-exception:"));
  EXPECT_EQ(first, of("b-6c8f5d7b9d-h7rxn", "ValueError: shard 9 has 77 rows"));
  EXPECT_NE(first, of("a-5d8c7f6b94-q8wlp", "ValueError: the tokenizer is odd"));
}

TEST(Fingerprint, SaysWhenItIsOfABareSymptom) {
  const Diagnosis found = Scene().failed_wait().pod(crashing_pod()).diagnosis();
  EXPECT_EQ(found.cause->category, "crash.software");
  EXPECT_TRUE(found.cause->is_bare_symptom);
  EXPECT_EQ(found.cause->prior, Verdict::undetermined);
  EXPECT_THAT(sentences_of(found.gaps), testing::Contains(HasSubstr("is not in the evidence")));
}

TEST(CrashWithoutAnError, SaysWhenEvenItsExitCodeIsMissing) {
  const auto no_ending = testing::Contains(HasSubstr("ended is not in the evidence"));
  const std::string table = "NAME       READY   STATUS   RESTARTS   AGE\ndecode-0   0/1     Error    0          30m\n";
  Scene only_listed;
  only_listed.failed_wait().file("pods.txt", table).file("decode-0.log", "Starting\n");
  EXPECT_THAT(sentences_of(only_listed.diagnosis().gaps), no_ending);
  EXPECT_THAT(sentences_of(Scene().failed_wait().pod(crashing_pod(), "Starting\n").diagnosis().gaps),
              testing::Not(no_ending));
}

TEST(LooseLog, FailsOnlyIfItEndsInTheError) {
  EXPECT_EQ(status_of_loose(k_loading + traceback(k_gpu_oom)), Status::failed);
  EXPECT_EQ(status_of_loose(traceback(k_gpu_oom) + k_serving), Status::clean);
  EXPECT_EQ(status_of_loose(k_loading), Status::clean);
  EXPECT_EQ(status_of_loose(k_loading + k_engine_failed), Status::failed);
  EXPECT_EQ(status_of_loose(k_loading + "FATAL: the widget is jammed\n"), Status::failed);
  EXPECT_EQ(status_of_loose("Error: the widget is jammed\n" + k_serving), Status::clean);
}

TEST(ReadyPod, CountsOnlyThroughASignatureThatDegradesService) {
  const auto cause_with = [](const std::string& log) {
    return Scene().job({{"Run tests", "", "failure"}}).pod(ready_pod("worker-0"), log).cause();
  };
  EXPECT_EQ(cause_with(k_serving + traceback("KeyError: 'user'")).category, "unknown");
  const std::string refusal = "fatal: chroot(\"/run/sshd\"): Operation not permitted [preauth]\n";
  EXPECT_EQ(cause_with(refusal + refusal).pod, "worker-0");
}

}  // namespace
}  // namespace rca::diagnose
