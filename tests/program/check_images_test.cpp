#include "program/with_history.hpp"

#include <atomic>

namespace rca::test {
namespace {

using testing::HasSubstr;

class CheckImages : public WithHistory {
 protected:
  CheckImages() { write_file(m_program.folder() / "logs/decode-0-describe.log", m_describe); }

  Json local_result(Strings arguments) const {
    arguments.insert(arguments.begin(), "logs");
    return json_of(arguments).at("results").at(0);
  }

  std::atomic<int> m_status = 200;
  std::atomic<int> m_requests = 0;
  LoopbackServer m_registry{[this](const Request& request) {
    ++m_requests;
    EXPECT_EQ(request.header("authorization"), "");
    return Reply{m_status};
  }};
  const std::string m_image = std::string(after(m_registry.url(), "//")) + "/acme/server:v2";
  const Strings m_flags = {"--check-images", "--registry-mirror",
                           std::string(before(m_image, "/")) + "=" + m_registry.url()};
  const std::string m_describe = replace_all(R"(Name:         decode-0
Namespace:    nightly
Node:         worker-1/192.0.2.1
Status:       Pending
Containers:
  vllm:
    Image:          IMAGE
    State:          Waiting
      Reason:       ImagePullBackOff
    Ready:          False
Events:
  Type     Reason  Age  From     Message
  ----     ------  ---  ----     -------
  Warning  Failed  1m   kubelet  Failed to pull image "IMAGE": manifest unknown
)",
                                             "IMAGE", m_image);
};

TEST_F(CheckImages, IsOffUnlessAskedFor) {
  EXPECT_EQ(local_result({m_flags[1], m_flags[2]})["verdict"], "deterministic");
  EXPECT_EQ(m_requests, 0);
}

TEST_F(CheckImages, AnImageThatHasAppearedMakesLocalEvidenceTransient) {
  const Json result = local_result(m_flags);
  EXPECT_EQ(result["category"], "image.not-found");
  EXPECT_EQ(result["verdict"], "transient");
}

TEST_F(CheckImages, SaysWhatElseTheRegistryAnswered) {
  for (const auto& [status, words] :
       std::map<int, std::string>{{404, "does not exist"}, {401, "private or missing"}, {429, "it answered 429"}}) {
    m_status = status;
    const Json result = local_result(m_flags);
    EXPECT_EQ(result["verdict"], "deterministic");
    EXPECT_THAT(result["reasons"].dump() + result["gaps"].dump(), HasSubstr(words));
  }
}

TEST_F(CheckImages, AsksOnlyTheConfigsRegistries) {
  EXPECT_THAT(local_result({"--check-images"})["gaps"].dump(), HasSubstr("is not among the config's `registries`"));
  EXPECT_EQ(m_requests, 0);
  write_file(m_program.folder() / "rca.yaml", "registries: ['" + std::string(before(m_image, "/")) + "']\n");
  EXPECT_EQ(local_result({"--check-images", "--config", "rca.yaml"})["verdict"], "transient");
}

TEST_F(CheckImages, ANightAsksOnceForAnImageThatManyLanesLack) {
  for (const auto& [id, lane] : std::map<int, std::string>{{1, "nightly-e2e-chat-gke"}, {2, "nightly-e2e-chat-cks"}}) {
    ServedAttempt attempt = make_attempt(id, lane, night_start(1) + std::chrono::hours(1), "failure");
    attempt.artifacts = {{"nightly-pod-logs-chat", {{"decode-0-describe.log", m_describe}}}};
    m_github.add(attempt);
  }
  end_night(1);
  Strings arguments = m_flags;
  arguments.insert(arguments.begin(), "night");
  const Json results = json_of(arguments)["results"];
  EXPECT_EQ(results.at(0)["verdict"], "transient");
  EXPECT_EQ(results.at(1)["verdict"], "transient");
  EXPECT_EQ(m_requests, 1);
  EXPECT_EQ(result_of_run(1, m_flags)["verdict"], "transient");
}

TEST_F(CheckImages, ABadMirrorIsWrongUsage) {
  const ProcessResult done = m_program.run({"logs", "--check-images", "--registry-mirror", m_registry.url()});
  EXPECT_EQ(done.exit_code, 2);
  EXPECT_THAT(done.errors, HasSubstr("HOST=URL"));
}

}  // namespace
}  // namespace rca::test
