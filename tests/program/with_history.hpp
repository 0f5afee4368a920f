#pragma once

#include "helpers/program.hpp"
#include "loopback/lane_story.hpp"
#include "support/json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rca::test {

/// The program, a loopback GitHub and a history file in the default place.
class WithHistory : public testing::Test {
 protected:
  WithHistory() {
    m_program.set("GITHUB_API_URL", m_github.url());
    m_program.set("GH_REPO", k_repository);
  }

  /// Sets both clocks so that this night is the last 24 hours.
  void end_night(int night) {
    m_github.set_now(night_start(night + 1));
    m_program.set("NIGHTLY_RCA_NOW", format_time(night_start(night + 1)));
  }

  Json json_of(Strings arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    const ProcessResult done = m_program.run(arguments);
    EXPECT_EQ(done.exit_code, 0) << done.errors;
    return parse_json(done.output);
  }

  Json result_of_run(std::int64_t run_id, Strings arguments = {}) const {
    arguments.insert(arguments.end(), {"--run-id", std::to_string(run_id)});
    return json_of(arguments).at("results").at(0);
  }

  /// The requests that cost a download, by path.
  Strings downloads() const {
    Strings paths;
    for (const LoggedRequest& request : m_github.requests()) {
      if (request.is_download) {
        paths.push_back(request.path);
      }
    }
    std::ranges::sort(paths);
    return paths;
  }

  fs::path history_file() const { return m_program.folder() / ".local/state/nightly-rca/history.db"; }

  LoopbackGitHub m_github;
  Program m_program;
};

}  // namespace rca::test
