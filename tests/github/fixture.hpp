#pragma once

#include "github/client.hpp"
#include "loopback/github.hpp"

#include <gmock/gmock.h>

namespace rca::github {

using test::Fault;
using test::k_always;
using test::k_repository;
using test::make_attempt;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;
using namespace std::chrono_literals;

/// A loopback GitHub with the failed run 7, whose job is 701, and a client that hardly waits between tries.
class GitHubTest : public testing::Test {
 protected:
  GitHubTest() {
    m_failed.jobs[0].log = "2026-06-01T02:00:00Z the job's log\n";
    m_failed.jobs[0].annotations = {{"The runner has received a shutdown signal."}};
    m_failed.artifacts = {{"pod-logs", {{"a.log", "first attempt\n"}}, std::chrono::days(7)}};
    m_github.add(m_failed);
    m_github.require_token(options().token);
  }

  ClientOptions options() const {
    return {.api_url = m_github.url(),
            .token = "the-right-token",
            .token_source = "GH_TOKEN",
            .first_back_off = 1ms,
            .secondary_limit_wait = 1ms};
  }

  const Time m_night = parse_time("2026-06-01T00:00:00Z").value();
  test::ServedAttempt m_failed = make_attempt(7, "nightly", m_night, "failure");
  test::LoopbackGitHub m_github;
  Client m_client{options()};
};

}  // namespace rca::github
