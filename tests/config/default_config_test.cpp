#include "config/config.hpp"

#include <gmock/gmock.h>

namespace rca {
namespace {

Run run_of_workflow(const std::string& name) {
  return {.path = ".github/workflows/" + name + ".yaml"};
}

TEST(DefaultConfig, KnowsWhichOfLlmdsWorkflowsAreLanes) {
  const Conventions conventions = default_config().conventions;
  for (const char* name : {"release-e2e", "slash-test-nightly", "slash-test-nightly-cleanup", "notify-slack-nightly",
                           "ci-nightly-benchmark-build-image", "nightly-build-image", "nightly-org-checks"}) {
    EXPECT_FALSE(is_lane_workflow(run_of_workflow(name), conventions)) << name;
  }
  for (const auto& [name, guide, platform] :
       {std::tuple{"nightly-e2e-pd-disaggregation-amd-ci-acc-rocm-vllm-x", "pd-disaggregation", "amd-ci"},
        {"nightly-e2e-wide-ep-lws-ibm-acc-gpu-vllm-x", "wide-ep-lws", "ocp"},
        {"ci-nightly-benchmark-gke-modelservice", "modelservice", "gke"},
        {"ci-nightly-benchmark-cks", "", "cks"}}) {
    EXPECT_TRUE(is_lane_workflow(run_of_workflow(name), conventions)) << name;
    EXPECT_EQ(lane_of(run_of_workflow(name), {}, conventions).guide, guide);
    EXPECT_EQ(lane_of(run_of_workflow(name), {}, conventions).platform, platform);
  }
  EXPECT_TRUE(matches_any_glob(conventions.artifacts, "llmdv-30002421-1-llmdv.Ab3dEf9h"));
}

TEST(DefaultConfig, KnowsTheStepsOfLlmdsBenchmarkWorkflow) {
  using enum StepRole;
  const std::map<StepRole, Strings> steps = {
      {setup,
       {"Set up Python", "Show cluster storageclasses", "Prepare source repositories", "Install llmdbenchmark",
        "Apply overrides to llm-d-benchmark scenarios when using kustomize (yaml)",
        "Record the job start for validation budgeting"}},
      {gpu_check, {"Request TPUs (DWS)", "Check accelerator availability"}},
      {deploy, {"Model Download", "Standup"}},
      {wait, {"Wait for pods to be ready"}},
      {benchmark, {"Run"}},
      {test, {"Wait for router validation", "Gate on the recorded validation verdict"}},
      {diagnostics,
       {"Debug info (on failure)", "Check for pods unschedulable due to accelerator capacity",
        "Display image list for all pods", "Finalize and collect router validation"}},
      {cleanup, {"Teardown", "Upload llm-d-validate results", "Detect failure category"}}};
  const Conventions conventions = default_config().conventions;
  for (const auto& [role, names] : steps) {
    for (const std::string& name : names) {
      EXPECT_EQ(role_of_step(name, conventions), role) << name;
    }
  }
}

}  // namespace
}  // namespace rca
