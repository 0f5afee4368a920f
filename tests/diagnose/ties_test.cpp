#include "diagnose/lines.hpp"

namespace rca::diagnose {
namespace {

const std::string k_missing_tool = "./up.sh: line 4: kustomize: command not found\n";
const std::string k_more_work =
    "Reading the settings\nThree settings read\nThe settings are valid\nStarting the upload\nUploading the parts\n";

Finding cause_of_step(const std::string& output) {
  return Scene().job({{"Work", output, "failure"}}).cause();
}

TEST(Tie, TheLastErrorEndedTheStep) {
  const Finding cause = cause_of_step(k_more_work + k_missing_tool);
  EXPECT_EQ(cause.category, "ci.script");
  EXPECT_EQ(cause.prior, Verdict::deterministic);
}

TEST(Tie, AKnownErrorThatWorkFollowedGivesWayToAnUnknownOne) {
  const Finding cause = cause_of_step(k_missing_tool + k_more_work + "Error: the manifest lists no parts\n");
  EXPECT_EQ(cause.category, "unknown");
  EXPECT_THAT(cause.evidence.at(0).text, HasSubstr("lists no parts"));
}

TEST(Tie, AnErrorShortlyBeforeASilentExitSettlesNoVerdict) {
  EXPECT_EQ(cause_of_step(k_missing_tool + k_more_work).prior, Verdict::undetermined);
}

TEST(Tie, ATracedCommandAndEchoedSourceDidNotHappen) {
  EXPECT_EQ(cause_of_step("+ grep 'line 4: kustomize: command not found' out.txt\n").category, "unknown");
  const Finding cause = cause_of_step(
      "Traceback (most recent call last):\n  File \"check.py\", line 7, in main\n"
      "    skip(\"torch.OutOfMemoryError: CUDA out of memory.\")\nKeyError: 'runs'\n");
  EXPECT_THAT(cause.evidence.at(0).text, HasSubstr("KeyError"));
}

TEST(Tie, AnExceptionIsTheScriptsOnTheRunnerAndTheImagesInAContainer) {
  const std::string exception = traceback("KeyError: 'runs'");
  const Finding in_step = cause_of_step(exception);
  EXPECT_EQ(in_step.category, "ci.script");
  EXPECT_THAT(in_step.action, testing::Not(HasSubstr("image")));
  EXPECT_EQ(Scene().failed_wait().pod(crashing_pod(), exception).cause().category, "crash.software");
}

TEST(Tie, ABuildsFirstDiagnosticCountsHoweverLongTheBuildWentOn) {
  const Finding cause = cause_of_step("src/a.cpp:3:5: error: 'drain' was not declared in this scope\n" + k_more_work +
                                      "src/b.cpp:9:1: error: expected ';'\nmake: *** [Makefile:4: all] Error 2\n");
  EXPECT_EQ(cause.category, "build.compile");
  EXPECT_EQ(cause.prior, Verdict::deterministic);
  EXPECT_THAT(cause.evidence.at(0).text, HasSubstr("drain"));
}

TEST(Tie, ADistantDiagnosticThatNoToolPassesOnExplainsNothing) {
  std::string output = "src/a.cpp:3:5: error: 'drain' was not declared in this scope\n";
  for (int round = 0; round < 80; ++round) {
    output += k_more_work;
  }
  EXPECT_EQ(cause_of_step(output).category, "unknown");
}

TEST(Tie, InADumpEachServiceSurvivesItsOwnErrors) {
  const Finding cause = cause_of_step(
      "files-1  | sh: 1: locale: not found\nfiles-1  | listening on 5000\nfiles-1  | one request\n"
      "files-1  | two requests\nmodel-1  | " +
      k_gpu_oom);
  EXPECT_EQ(cause.category, "crash.oom-gpu");
}

TEST(Tie, WhatAScriptDumpsAfterItsToolGaveUpIsNotTheCause) {
  const Finding cause = cause_of_step(
      "curl: (22) The requested URL returned error: 502\nmake: *** [Makefile:4: tools] Error 22\n" + k_missing_tool);
  EXPECT_EQ(cause.category, "ci.download");
}

TEST(Tie, AnErrorBesideTheSummaryExplainsOneFailedTestButNotThirty) {
  const auto category_with = [](const std::string& count) {
    return cause_of_step(k_gpu_oom + "FAILED tests/test_serve.py::test_load - RuntimeError\n=== " + count +
                         " failed, 9 passed in 9.1s ===\n")
        .category;
  };
  EXPECT_EQ(category_with("1"), "crash.oom-gpu");
  EXPECT_EQ(category_with("30"), "test.assertion");
}

TEST(Repetition, AnOwnErrorOnThreeStartsIsDeterministicUnlessItIsAboutTheOutside) {
  const auto prior_after = [](int restarts, const std::string& exception) {
    DescribedPod pod = crashing_pod();
    pod.restarts = restarts;
    return Scene().failed_wait().pod(pod, traceback(exception)).cause().prior;
  };
  EXPECT_EQ(prior_after(2, "KeyError: 'layers.3'"), Verdict::deterministic);
  EXPECT_EQ(prior_after(1, "KeyError: 'layers.3'"), Verdict::undetermined);
  EXPECT_EQ(prior_after(5, "StoreError: the peer went away"), Verdict::undetermined);
}

TEST(LooseLog, HasFailedOnlyIfItEndsAsADyingProcessDoes) {
  const std::string refused = "Get \"https://10.0.0.1:443/api\": dial tcp 10.0.0.1:443: connect: connection refused\n";
  std::string living;
  for (int line = 0; line < 20; ++line) {
    living += "I0608 02:00:01.000000       1 main.go:20] synced the cache\n";
  }
  const auto status_after = [&](const std::string& last) {
    return Scene().file("out.log", living + last).diagnosis().status;
  };
  EXPECT_EQ(status_after("E0608 02:00:09.000000       1 main.go:31] " + refused), Status::clean);
  EXPECT_EQ(status_after("F0608 02:00:09.000000       1 main.go:31] " + refused), Status::failed);
}

TEST(Kubelet, ItsLogShowsAPodThatIsStuckToTheEndButNotOneThatGotOverIt) {
  std::string log;
  for (const char* minute : {"01", "02", "03"}) {
    log += std::string("E0608 02:") + minute +
           R"(:00.000000 812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for )"
           R"(\"web\" with ErrImagePull: \"failed to resolve reference \\\"ghcr.io/example/web:v9\\\": )"
           R"(ghcr.io/example/web:v9: not found\"" pod="shop/web-0")"
           "\n";
  }
  const auto ending_at = [&](const std::string& time) {
    const std::string last = "I0608 " + time + ".000000 812 kubelet.go:2] \"SyncLoop ADD\" source=\"api\"\n";
    return Scene().file("kubelet.log", log + last).cause();
  };
  EXPECT_EQ(ending_at("02:03:10").category, "image.not-found");
  EXPECT_EQ(ending_at("02:03:10").pod, "web-0");
  EXPECT_EQ(ending_at("02:20:00").category, "");
}

}  // namespace
}  // namespace rca::diagnose
