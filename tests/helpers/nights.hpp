#pragma once

#include "helpers/night_start.hpp"
#include "model/outcome.hpp"

namespace rca::test {

/// P passed, S skipped, C cancelled, R running; failed: A and B with those fingerprints, U unexplained, X expired.
inline Outcome outcome_by_letter(char letter, int night, int attempt = 1, const std::string& platform = "gke") {
  const std::map<char, Status> statuses = {
      {'P', Status::passed}, {'S', Status::skipped}, {'C', Status::cancelled}, {'R', Status::running}};
  const std::string lane = "nightly-e2e-demo-" + platform;
  Outcome outcome{.repository = "acme/serving",
                  .run_id = (platform == "gke" ? 100 : 200) + night,
                  .attempt = attempt,
                  .lane = {lane, lane, "demo", platform},
                  .workflow_id = platform == "gke" ? 1 : 2,
                  .event = "schedule",
                  .sha = "abc",
                  .created = night_start(night) + std::chrono::hours{1},
                  .status = statuses.contains(letter) ? statuses.at(letter) : Status::failed,
                  .depth = Depth::logs,
                  .expired = letter == 'X'};
  if (letter == 'A' || letter == 'B') {
    outcome.fingerprint = std::string(1, letter);
    outcome.category = letter == 'A' ? "scheduling.gpu" : "crash.software";
    outcome.at_fault = letter == 'A' ? "cluster" : "guide";
  } else if (outcome.status == Status::failed) {
    outcome.category = "unknown";
    outcome.fingerprint = std::string("unknown:") + letter;
    outcome.is_bare_symptom = true;
  }
  return outcome;
}

/// One word a night, and one letter an attempt: "P AP A" passed, passed on a rerun, and then failed.
inline std::vector<Outcome> nights(std::string_view story, const std::string& platform = "gke") {
  std::vector<Outcome> outcomes;
  int night = 0;
  for (const std::string_view word : split_words(story)) {
    int attempt = 0;
    for (const char letter : word) {
      outcomes.push_back(outcome_by_letter(letter, night, ++attempt, platform));
    }
    ++night;
  }
  return outcomes;
}

}  // namespace rca::test
