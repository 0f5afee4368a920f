#pragma once

#include "loopback/slack_hook.hpp"
#include "program/with_history.hpp"

namespace rca::test {

/// The program with a loopback Slack too.
class WithWrites : public WithHistory {
 protected:
  WithWrites() { m_program.set("SLACK_WEBHOOK_URL", m_slack.url() + "/services/hook-secret"); }

  /// "KIND STATE: REASON" for each write in the JSON report.
  Strings writes_of(Strings arguments, int exit_code = 0) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    const ProcessResult done = m_program.run(arguments);
    EXPECT_EQ(done.exit_code, exit_code) << done.errors;
    const Json report = parse_json(done.output);
    Strings writes;
    for (const Json& write : report.at("writes")) {
      writes.push_back(fmt::format("{} {}: {}", json_string(write, "kind"), json_string(write, "state"),
                                   json_string(write, "reason")));
    }
    return writes;
  }

  /// The file's name, for --config.
  std::string config(const std::string& yaml) const {
    write_file(m_program.folder() / "config.yaml", yaml);
    return "config.yaml";
  }

  /// Adds the lane's run of that night, with the id first_id + night, and ends the night.
  void play(const std::string& workflow, std::int64_t first_id, int night, char letter) {
    m_github.add(story_attempt(first_id + night, workflow, letter, night));
    end_night(night);
  }

  SlackHook m_slack;
};

}  // namespace rca::test
