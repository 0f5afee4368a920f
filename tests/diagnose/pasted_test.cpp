#include "diagnose/lines.hpp"

namespace rca::diagnose {
namespace {

const std::string k_pods_header = "NAME                 READY   STATUS             RESTARTS   AGE\n";
const std::string k_failed_reconcile =
    R"(E0608 02:00:09.000000 1 controller.go:3] "Reconciler error" err="the loom has no shuttle" controller="loom")"
    "\n";

Diagnosis of_paste(const std::string& text, const std::string& name = "paste.txt") {
  return Scene().file(name, text).diagnosis();
}

std::string category_of_paste(const std::string& text, const std::string& name = "paste.txt") {
  return Scene().file(name, text).cause().category;
}

std::string times(int count, const std::string& line) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += line;
  }
  return text;
}

std::string working(int lines) {
  return times(lines, "I0608 02:00:01.000000 1 main.go:9] wove another row\n");
}

Scene with_pod_in(const std::string& state, const std::string& pod, const std::string& log) {
  return Scene().file("pods.txt", k_pods_header + pod + "   " + state + "   0   30m\n").file(pod + ".log", log);
}

TEST(LooseLog, HasDiedThoughItLogsAnAnswerAsItGivesUp) {
  const std::string death =
      working(50) +
      "ERROR 06-08 02:00:01 torch.OutOfMemoryError: CUDA out of memory.\n"
      "ERROR 06-08 02:00:01 vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue.\n";
  const std::string answer = "INFO:     192.0.2.1:5 - \"POST /v1/completions HTTP/1.1\" 200 OK\n";
  EXPECT_EQ(category_of_paste(death + answer), "crash.oom-gpu");
  EXPECT_EQ(of_paste(death + times(20, answer)).status, Status::clean);
}

TEST(LooseLog, DidNotDieOfAnErrorThousandsOfLinesBeforeItGaveUp) {
  const auto category_after = [](int lines) {
    return category_of_paste("/bin/bash: line 1: go: command not found\n" + times(lines, "[task] skipping\n") +
                             "make: *** [Makefile:3: weave] Error 1\n");
  };
  EXPECT_EQ(category_after(0), "ci.script");
  EXPECT_EQ(category_after(3000), "unknown");
}

TEST(LooseLog, ThatSpeaksOnHoursAfterAnErrorDidNotDieOfIt) {
  const auto category_if_speaking_at = [](const std::string& time) {
    return category_of_paste(
        "ERROR 06-08 02:00:00 torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 MiB\n"
        "INFO 06-08 " +
        time +
        " wove another row\n"
        "Traceback (most recent call last):\n  File \"/app/loom.py\", line 3, in weave\n"
        "KeyError: 'shuttle'\n");
  };
  EXPECT_EQ(category_if_speaking_at("02:00:01"), "crash.oom-gpu");
  EXPECT_EQ(category_if_speaking_at("07:00:00"), "crash.software");
}

TEST(Paste, ThatEndsInAnUnknownErrorHasFailedAndQuotesIt) {
  for (const char* line : {"ERROR the loom is jammed", "the loom could not be threaded"}) {
    const Finding cause = Scene().file("paste.txt", std::string("threading the loom\n") + line + "\n").cause();
    EXPECT_EQ(cause.category, "unknown") << line;
    EXPECT_EQ(cause.evidence.at(0).text, line);
    EXPECT_EQ(cause.prior, Verdict::undetermined);
  }
}

TEST(Paste, ThatGoesOnOrShowsNoTroubleIsClean) {
  EXPECT_EQ(of_paste("deployment.apps/web created\nservice/web created\n").status, Status::clean);
  EXPECT_EQ(of_paste("could not find a cache\nweaving from the first row\n").status, Status::clean);
  EXPECT_EQ(of_paste("ERROR the loom is jammed\n" + working(2)).status, Status::clean);
}

TEST(Paste, OfAnErrorWithALineAfterItHasFailedButSettlesNothing) {
  EXPECT_EQ(of_paste("ERROR the loom is jammed\n" + working(1)).status, Status::failed);
  const Finding cause = Scene().file("paste.txt", "E0608 02:00:01.000000 1 a.go:1] " + k_bad_flag + working(1)).cause();
  EXPECT_EQ(cause.prior, Verdict::undetermined);
}

TEST(Paste, IsAContainersByTheImagesPathsUnlessItShowsARunners) {
  const std::string denied = "PermissionError: [Errno 13] Permission denied: '/opt/venv/lib/site-packages/loom/bin'\n";
  EXPECT_EQ(category_of_paste(denied), "crash.permission");
  EXPECT_EQ(category_of_paste("  File \"/home/runner/work/up.py\", line 3, in main\n" + denied), "ci.script");
}

TEST(Paste, IsAContainersIfItsShellRanACommandOrItsCodeLiesInAnImagesFolder) {
  EXPECT_EQ(category_of_paste("/bin/sh: 1: loomd: not found\n"), "crash.config");
  EXPECT_EQ(category_of_paste("/bin/sh: 1: loomd: not found\nmake: *** [Makefile:3: up] Error 127\n"), "ci.script");
  const auto import_in = [](const std::string& file) {
    return "Traceback (most recent call last):\n  File \"" + file +
           "\", line 5, in <module>\n    import yaml\nModuleNotFoundError: No module named 'yaml'\n";
  };
  EXPECT_EQ(category_of_paste(import_in("/opt/loom/bin/loom")), "crash.software");
  EXPECT_EQ(category_of_paste(import_in("/opt/hostedtoolcache/Python/3.12.1/x64/bin/loom")), "ci.script");
}

TEST(Paste, OfAWorkingServiceFailsOnlyIfItGivesUp) {
  const std::string error = "2026-06-08 02:00:09 ERROR ";
  EXPECT_EQ(of_paste(working(20) + error + "a row was dropped\n").status, Status::clean);
  EXPECT_EQ(of_paste(working(20) + error + "Run failed:\n").status, Status::failed);
}

TEST(Paste, OfALongCommandFailsIfItEndsInAnError) {
  const std::string applied = times(60, "configmap/pattern created\n");
  EXPECT_EQ(of_paste(applied + "ERROR the loom is jammed\n").status, Status::failed);
  EXPECT_EQ(of_paste("ERROR the loom is jammed\n" + applied).status, Status::clean);
}

TEST(Paste, OfKubectlsErrorIsNoPodsLogWhateverItsName) {
  const std::string refusal =
      "Error from server (NotFound): error when creating \"loom.yaml\": the server could not find the requested "
      "resource (post looms.example.com)\n";
  EXPECT_EQ(category_of_paste(refusal, "try-2.log"), "deploy.crd");
  EXPECT_EQ(category_of_paste("Error from server (NotFound): namespaces \"mill\" not found\n", "run-4711.log"),
            "config.missing");
}

TEST(Paste, OfAMessageOutOfItsEventOrStateIsKnown) {
  EXPECT_EQ(category_of_paste("0/4 nodes are available: 4 Insufficient nvidia.com/gpu.\n"), "scheduling.gpu");
  EXPECT_EQ(category_of_paste("MountVolume.SetUp failed for volume \"keys\" : secret \"keys\" not found\n"),
            "config.missing");
  EXPECT_EQ(category_of_paste("exitCode: 137\nreason: OOMKilled\n"), "crash.oom-host");
  EXPECT_EQ(category_of_paste("waiting:\n  reason: CrashLoopBackOff\n"), "crash.software");
}

TEST(Paste, ThatWaitsForWhatIsNotThereHasFailed) {
  const std::string none = "No resources found in mill namespace.\n";
  EXPECT_EQ(category_of_paste(none + "Waiting for the loom\n"), "unknown");
  EXPECT_EQ(of_paste(none).status, Status::clean);
}

TEST(PastedEvents, NeedNeitherHeaderNorIndent) {
  EXPECT_EQ(category_of_paste("Warning  BackOff  3s (x40 over 9m)  kubelet  Back-off restarting failed container\n"),
            "crash.software");
  EXPECT_EQ(category_of_paste("Warning  Unhealthy  3s (x40 over 9m)  kubelet  Readiness probe failed: no shuttle\n"),
            "readiness.probe");
  EXPECT_EQ(category_of_paste("Warning  Unhealthy  3s  kubelet  Startup probe failed: connect: connection refused\n"),
            "unknown");
  EXPECT_EQ(category_of_paste("Warning  Tangled  3s  loom-controller  the warp is crossed\n"), "unknown");
  EXPECT_EQ(Scene()
                .file("paste.txt", "Normal  NodeNotReady  2m  kubelet  Node gpu-1 status is now: NodeNotReady\n")
                .cause()
                .node,
            "gpu-1");
  EXPECT_EQ(
      of_paste("Warning  Tangled  9m  loom  the warp is crossed\nNormal  Untangled  1m  loom  it is straight\n").status,
      Status::clean);
}

TEST(PastedEvents, BelongToTheOnlyWorkloadThatIsStuckAtTheirStage) {
  const std::string events =
      "\nEvents:\n  Warning  FailedScheduling  2s  default-scheduler  0/2 nodes are available: 2 Insufficient cpu.\n";
  const std::string pods = k_pods_header + "loom-0   0/1   Pending   0   15m\nweb-0   1/1   Running   0   15m\n";
  const Finding cause = Scene().file("paste.txt", pods + events).cause();
  EXPECT_EQ(cause.category, "scheduling.resources");
  EXPECT_EQ(cause.pod, "loom-0");
  const Diagnosis of_two = of_paste(pods + "dye-0   0/1   Pending   0   15m\n" + events);
  EXPECT_FALSE(of_two.cause->role == Role::cause && !of_two.cause->pod.empty());
}

TEST(ReadyController, HasFailedIfItsErrorIsAllThatWasHandedOver) {
  const std::string error = R"(E0608 02:00:09.000000 1 sync.go:3] "Sync has failed once more" err="no shuttle")"
                            "\n";
  const Finding cause = with_pod_in("1/1   Running", "loom-controller", error).cause();
  EXPECT_EQ(cause.category, "operator.reconcile");
  EXPECT_EQ(cause.prior, Verdict::undetermined);
  EXPECT_EQ(with_pod_in("1/1   Running", "loom-controller", working(5) + error).diagnosis().status, Status::clean);
}

TEST(ReadyController, ThatKeepsFailingWithNothingWaitingIsShownButNoFailure) {
  const Diagnosis found =
      with_pod_in("1/1   Running", "loom-controller", working(60) + times(3, k_failed_reconcile)).diagnosis();
  EXPECT_EQ(found.status, Status::clean);
  ASSERT_EQ(found.others.size(), 1U);
  EXPECT_THAT(found.others[0].evidence.at(0).text, HasSubstr("no shuttle"));
  EXPECT_NE(found.safe_to_continue, true);
  EXPECT_TRUE(with_pod_in("1/1   Running", "loom-controller", times(3, k_failed_reconcile) + working(60))
                  .diagnosis()
                  .others.empty());
}

TEST(LooseLog, OfAControllerThatKeepsFailingHasFailedIfGivenAlone) {
  const std::string log = working(60) + times(3, k_failed_reconcile);
  EXPECT_EQ(category_of_paste(log, "loom-controller.log"), "operator.reconcile");
  EXPECT_EQ(Scene().file("loom-controller.log", log).file("other.log", working(5)).diagnosis().status, Status::clean);
}

TEST(DevicePlugin, ThatCrashesIsTheClustersFaultUnlessItsErrorSaysMore) {
  const auto category = [](const std::string& pod, const std::string& log) {
    return with_pod_in("0/1   CrashLoopBackOff", pod, log).cause().category;
  };
  EXPECT_EQ(category("nvidia-device-plugin-x2k7q", "the library could not be opened\n"), "cluster.gpu");
  EXPECT_EQ(category("nvidia-device-plugin-x2k7q", k_bad_flag), "crash.config");
  EXPECT_EQ(category("loom-x2k7q", "the library could not be opened\n"), "crash.software");
}

TEST(NodeService, ThatExitsToTheJournalsEndHasFailed) {
  const std::string prefix = "Jun 08 02:00:01 mill-control-plane ";
  const std::string exits =
      times(3, prefix + "kubelet[7]: E0608 02:00:01.000000 7 run.go:7] \"command failed\" err=\"no shuttle\"\n" +
                   prefix + "systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE\n");
  const Finding cause = Scene().file("mill-control-plane/kubelet.log", exits).cause();
  EXPECT_EQ(cause.category, "cluster.node");
  EXPECT_THAT(cause.evidence.at(0).text, HasSubstr("no shuttle"));
  EXPECT_EQ(of_paste(exits + working(30), "mill-control-plane/kubelet.log").status, Status::clean);
}

TEST(LongReport, HasNotDiedOfAnErrorFarFromItsEndUnlessStacksFollow) {
  const std::string error = "ERROR: libloom.so.1: cannot open shared object file: No such file or directory\n";
  EXPECT_EQ(of_paste(error + times(2000, "    Spindles : 4\n")).status, Status::clean);
  EXPECT_EQ(of_paste("panic: no shuttle\n\ngoroutine 1 [running]:\n" + times(2000, "\t/src/loom.go:7 +0x1d\n")).status,
            Status::failed);
}

TEST(DevicePlugin, ThatNeverGetsReadyIsTheClustersFault) {
  EXPECT_EQ(with_pod_in("0/1   Running", "nvidia-operator-validator-x2k7q", "checking\n").cause().category,
            "cluster.gpu");
}

TEST(Paste, ThatEndsInAWaitLoopHasFailed) {
  const std::string wait = "[INFO] Still waiting on: \"spindle\"\n";
  EXPECT_EQ(category_of_paste(times(5, wait)), "crash.dependency");
  EXPECT_EQ(of_paste(times(2, wait)).status, Status::clean);
  EXPECT_EQ(of_paste(times(5, wait) + "[INFO] the spindle is up\n").status, Status::clean);
  EXPECT_EQ(of_paste(times(5, "[INFO] waiting for requests\n")).status, Status::clean);
}

TEST(Paste, OfAProbesEventNamesTheProbe) {
  EXPECT_EQ(category_of_paste("Startup probe failed: HTTP probe failed with statuscode: 404\n"), "readiness.probe");
}

TEST(Paste, IsAContainersIfItsProgramStandsAtTheRoot) {
  EXPECT_EQ(category_of_paste("unknown flag: --rows\nUsage of /manager:\n"), "crash.config");
  EXPECT_EQ(category_of_paste("unknown flag: --rows\nUsage of ./bin/manager:\n"), "ci.script");
  const std::string absent = "/bin/bash: line 1: /usr/sbin/loomd: No such file or directory\n";
  EXPECT_EQ(category_of_paste(absent), "crash.config");
  EXPECT_EQ(category_of_paste(absent + "make: *** [Makefile:3: up] Error 127\n"), "ci.script");
}

}  // namespace
}  // namespace rca::diagnose
