#pragma once

#include "model/result.hpp"

namespace rca::test {

/// What a log could hold to break out of each format.
inline const std::string k_hostile_text =
    "``` </details><script>document.title='owned'</script><img src=x.png onerror=alert(1)> ![i](http://127.0.0.1:9/i) "
    "[l](javascript:alert(1)) www.example.test @everyone #12 GH-7 a|b \\| **b** _i_ ~~s~~ $x$ &amp; :tada: \"' "
    "##[add-mask]x \x1b[31m\n::error::y\n# heading\r- item `";

/// A failed run with something in every field, and `words` in each that holds text.
inline Result composed_result(const std::string& words = "") {
  using namespace std::chrono_literals;
  const auto with = [&](const std::string& text) { return words.empty() ? text : text + " " + words; };
  const Time start = std::chrono::sys_days{std::chrono::year{2026} / 12 / 24};
  const std::string pod = with("decode-0");
  const std::string file = with("decode-0.log");
  const Citation fatal{file, 12, with("vllm: error: unrecognized arguments: --tiering")};

  Result result;
  Evidence& evidence = result.evidence;
  evidence.run = {.id = 42,
                  .repository = "acme/serve",
                  .name = with("Nightly"),
                  .sha = "0123abc",
                  .url = "https://github.com/acme/serve/actions/runs/42",
                  .created = start};
  evidence.lane = {with("nightly-e2e-chat-gke"), "nightly-e2e-chat-gke", with("chat"), "gke"};
  evidence.job_url = words.empty() ? evidence.run->url + "/job/7" : "javascript:alert(1)";
  evidence.steps = {
      {.name = "Deploy", .conclusion = "success", .started = start, .completed = start + 2min},
      {.name = with("Wait"), .conclusion = "failure", .started = start + 2min, .completed = start + 32min}};
  evidence.logs = {{.file = file, .pod = pod}};
  for (int number = 1; number <= 40; ++number) {
    evidence.logs[0].excerpt.lines.push_back(
        {number, number == 12 ? fatal.text : with("line " + std::to_string(number) + ".")});
  }
  const FailedTest failed{.name = with("TestChat"),
                          .message = with("no reply"),
                          .expected = with("200"),
                          .actual = with("503"),
                          .location = with("chat_test.go:9"),
                          .at = fatal};
  evidence.tests = {{.runner = "go test", .file = file, .passed = 4, .failed = 3, .failures = {failed}}};
  evidence.tests[0].flaky = {{.name = with("TestWarm")}};
  evidence.cluster.pods = {{.name = "a-gateway", .phase = "Running", .ready = true},
                           {.name = pod, .node = with("node-1"), .phase = "Running", .status = "CrashLoopBackOff"}};
  evidence.cluster.pods[1].containers = {
      {.name = "vllm", .image = with("ghcr.io/acme/vllm:v1"), .image_id = "vllm@sha256:ab", .restarts = 5}};
  evidence.cluster.events = {
      {.kind = "Pod", .name = pod, .type = "Warning", .reason = "BackOff", .message = with("Back-off"), .age = 30s},
      {.kind = "Pod", .name = pod, .type = "Normal", .reason = "Pulled", .message = "Pulled it"}};
  evidence.cluster.nodes = {{.name = with("node-1"),
                             .capacity = {{"cpu", "96"}, {"memory", "512Gi"}, {"nvidia.com/gpu", "8"}},
                             .allocatable = {{"cpu", "95500m"}, {"memory", "500Gi"}, {"nvidia.com/gpu", "7"}},
                             .conditions = {{"Ready", "True"}, {"MemoryPressure", "True"}}}};
  evidence.images.tags = {{"vllm", "v1"}};

  const Finding cause{.signature = "bad-flag",
                      .category = "crash.config",
                      .fingerprint = "bad-flag:1",
                      .at_fault = "guide",
                      .pod = pod,
                      .container = "vllm",
                      .other_pods = {with("decode-1")},
                      .summary = with("vLLM rejects `--tiering`."),
                      .action = with("Remove the flag."),
                      .commands = {with("kubectl logs decode-0 -n nightly -c vllm --previous --tail=100")},
                      .reference = "https://docs.example.test/flags" + words,
                      .evidence = {fatal, {"pods.json", 0, with("CrashLoopBackOff")}}};
  result.diagnosis = {.status = Status::failed,
                      .failed_step = with("Wait"),
                      .cause = cause,
                      .matrix_row = "CrashLoop (config)",
                      .bucket = "worker/backend",
                      .others = {cause},
                      .victims = {{with("router-0"), with("It lost its peer."), fatal}},
                      .pod_problems = {{pod, "", "vllm", with("CrashLoopBackOff")}},
                      .checklist = {{"pods", LayerCheck::State::failed, with("1 of 2 is not Ready")},
                                    {"endpoint", LayerCheck::State::not_checked, "", with("curl localhost")}},
                      .checked = {with("2 pods")},
                      .ruled_out = {with("Image pull")},
                      .safe_to_continue = false,
                      .gaps = {{GapKind::absent, with("No previous log was saved.")}},
                      .candidates = {{"back-off", "crash.software", Role::symptom, Subject{Subject::Kind::pod, pod},
                                      fatal, with("a symptom")}}};
  result.decision = {.verdict = Verdict::deterministic,
                     .reasons = {with("The same cause three runs in a row.")},
                     .rerun = {false, with("It would fail again.")},
                     .streak = {3, false, 40, start - 48h, 39, start - 72h},
                     .known_issue = words};
  result.changes = {.commits_in_range = 4,
                    .suspect_commits = {{"0123abc", with("Tune decode"), with("Dev"), with("adds `--tiering`")}},
                    .owners = {with("owner")},
                    .workflow_changes = {{with("e2e.yaml"), "aaa", "bbb"}},
                    .image_changes = {{with("vllm"), "v1", "v1", "sha256:aa", "sha256:ab"}},
                    .new_lines = {fatal}};
  return result;
}

}  // namespace rca::test
