#include "diagnose/lines.hpp"
#include "report/run_report.hpp"

#include <fmt/format.h>

#include <random>

namespace rca::diagnose {
namespace {

struct Failure {
  DescribedPod pod;
  std::string log;
};

std::vector<Failure> failures() {
  return {{crashing_pod(), k_loading + traceback(k_gpu_oom) + traceback(k_engine_failed)},
          {crashing_pod(), k_bad_flag},
          {crashing_pod(), traceback("KeyError: 'layers.3'")},
          {crashing_pod(), ""},
          {{}, k_loading},
          {unscheduled_pod("0/2 nodes are available: 2 Insufficient nvidia.com/gpu."), ""}};
}

/// Alarming lines that healthy servers print.
const Strings k_harmless{
    "WARNING [symm_mem.py:58] SymmMemCommunicator: Device capability 8.9 not supported, communicator is not available.",
    "INFO [vllm.py:637] Disabling NCCL for DP synchronization when using async scheduling.",
    "UserWarning: resource_tracker: There appear to be 1 leaked shared_memory objects to clean up at shutdown",
    "[Gloo] Rank 0 is connected to 0 peer ranks. Expected number of connected peer ranks is : 0",
    "`torch_dtype` is deprecated! Use `dtype` instead!",
    "warning envoy config StreamAggregatedResources gRPC config stream closed: 13,"};

std::string with_harmless_lines(const std::string& log, std::mt19937& random) {
  std::string mixed;
  for (const std::string_view line : split(log, '\n')) {
    for (auto count = line.empty() ? 0 : random() % 3; count > 0; --count) {
      mixed += k_harmless[random() % k_harmless.size()] + "\n";
    }
    mixed.append(line) += '\n';
  }
  return mixed;
}

Scene among_healthy_pods(const Failure& failure, std::mt19937& random) {
  Scene scene;
  scene.failed_wait().pod(failure.pod, with_harmless_lines(failure.log, random));
  for (auto count = random() % 6; count > 0; --count) {
    DescribedPod healthy = ready_pod(fmt::format("{}-{}", "adz"[random() % 3], count));
    healthy.events = {"Warning|FailedScheduling|29m|0/2 nodes are available: 2 Insufficient memory."};
    scene.pod(healthy, with_harmless_lines(k_loading + k_serving + traceback("ValueError: one bad request"), random));
  }
  return scene;
}

TEST(Property, HealthyPodsAndHarmlessLinesNeverChangeACause) {
  std::mt19937 random(5);
  const auto essence = [](const Finding& cause) {
    return std::tuple(cause.category, cause.pod, cause.fingerprint, cause.prior);
  };
  for (const Failure& failure : failures()) {
    const Finding alone = Scene().failed_wait().pod(failure.pod, failure.log).cause();
    for (int round = 0; round < 8; ++round) {
      EXPECT_EQ(essence(among_healthy_pods(failure, random).cause()), essence(alone));
    }
  }
}

TEST(Property, FileOrderAndThreadCountChangeNothing) {
  std::mt19937 random(6);
  const auto json_of = [](const std::vector<Result>& results) {
    return report::render_run(results, document::Format::json, {.verbose = true, .explain = true});
  };
  for (const Failure& failure : failures()) {
    Scene scene = among_healthy_pods(failure, random);
    scene.pod(crashing_pod("twin-0"), failure.log);
    std::vector<std::pair<std::string, std::string>> files(scene.files().begin(), scene.files().end());
    std::ranges::shuffle(files, random);
    input::Bundle shuffled;
    for (const auto& [name, text] : files) {
      shuffled.add_text(name, text);
    }
    const std::string expected = json_of(scene.results(1));
    EXPECT_EQ(json_of(scene.results(7)), expected);
    EXPECT_EQ(json_of(sync::diagnose_bundle(shuffled, test::default_context())), expected);
  }
}

TEST(Property, NoPlantedSecretReachesAnyReport) {
  std::mt19937 random(8);
  const Strings forms{"HF_TOKEN={}", "--api-key {}", "Authorization: Bearer {}", "https://ci:{}@example.com/x",
                      "hf_{0}{0}"};
  for (const std::string& form : forms) {
    const std::string secret = fmt::format("S{:010}x{:010}", random(), random());
    const std::string planted = " " + replace_all(replace_all(form, "{}", secret), "{0}", secret);
    DescribedPod pod = crashing_pod();
    pod.header = "Message:         " + planted + "\n";
    pod.events = {"Warning|BackOff|1m|Back-off restarting failed container" + planted};
    const auto results =
        Scene()
            .job({{"Wait" + planted, "##[error]gave up" + planted, "failure"}})
            .annotation(planted)
            .pod(pod, std::string(trim(k_bad_flag)) + planted + "\n" + std::string(1990, '.') + planted + "\n")
            .file("notes" + planted + " .log", planted)
            .results();
    for (const std::string_view format : names_of(document::Format{})) {
      const std::string text = report::render_run(results, *parse_enum<document::Format>(format),
                                                  {.width = 1000, .verbose = true, .explain = true});
      EXPECT_THAT(text, HasSubstr("redacted"));
      EXPECT_FALSE(contains(text, secret.substr(0, 8))) << form << " in " << format;
    }
  }
}

}  // namespace
}  // namespace rca::diagnose
