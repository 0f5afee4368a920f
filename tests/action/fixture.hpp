#pragma once

#include "action/runner.hpp"
#include "loopback/lane_story.hpp"

#include <gmock/gmock.h>

namespace rca::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Not;
using testing::StartsWith;

/// A job in k_repository at noon of night 2, with the built binary.
class ActionTest : public testing::Test {
 protected:
  ActionTest() {
    const Time noon = night_start(2) + std::chrono::hours{12};
    m_github.set_now(noon);
    m_github.require_token(k_test_token);
    m_runner.machine.set("NIGHTLY_RCA_NOW", format_time(noon, "%Y-%m-%dT%H:%M:%SZ"));
    m_runner.machine.set("GITHUB_API_URL", m_github.url());
    m_runner.machine.set("GITHUB_REPOSITORY", k_repository);
    m_runner.context["inputs.dry-run == true"] = "false";
    m_runner.context["secrets.NIGHTLY_RCA_SLACK_WEBHOOK"] = "";
  }

  ActionResult run(Values inputs) {
    inputs.emplace("binary", binary_path());
    return m_runner.run(inputs);
  }

  ActionResult run_workflow(const std::string& file) {
    m_runner.machine.run_other({"git", "init", "--quiet"});
    return run(m_runner.inputs_of(file));
  }

  /// Runs 100 to 102 of one lane; see serve_story.
  void serve(std::string_view story) { serve_story(m_github, "nightly-e2e-demo-gke", 100, story); }

  LoopbackGitHub m_github;
  Runner m_runner;
};

inline auto has_file(const std::string& name) {
  return Contains(Field(&PackedFile::name, name));
}

}  // namespace rca::test
