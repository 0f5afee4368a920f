#include "loopback/store.hpp"

#include "support/sha256.hpp"

#include <algorithm>

namespace rca::test {

const ServedJob* StoredRepository::job(std::int64_t job_id) const {
  const auto place = attempt_of_job.find(job_id);
  if (place == attempt_of_job.end()) {
    return nullptr;
  }
  const auto& jobs = runs.at(place->second.first).at(place->second.second).jobs;
  const auto found = std::ranges::find_if(jobs, [&](const ServedJob& served) { return served.job.id == job_id; });
  return found == jobs.end() ? nullptr : &*found;
}

StoredRepository& Store::repository(const std::string& name) {
  const StoredRepository fresh{.name = name, .id = std::ssize(repositories) + 1};
  return repositories.try_emplace(to_lower(name), fresh).first->second;
}

void Store::add(ServedAttempt attempt) {
  Run& run = attempt.run;
  StoredRepository& home = repository(run.repository);
  auto& attempts = home.runs[run.id];
  if (attempts.contains(run.attempt)) {
    std::erase_if(home.artifacts,
                  [&](const auto& item) { return item.second.run_id == run.id && item.second.attempt == run.attempt; });
  }
  if (run.attempt > 1 && attempts.contains(1)) {
    run.created = attempts.at(1).run.created;
  }
  std::optional<Time> ended;
  for (const ServedJob& served : attempt.jobs) {
    home.attempt_of_job[served.job.id] = {run.id, run.attempt};
    ended = std::max(ended, served.job.completed);
  }
  const Time made = ended.value_or(run.updated.value_or(Time()));
  for (const ServedArtifact& artifact : attempt.artifacts) {
    std::string bytes = artifact.bytes ? *artifact.bytes : pack(Packing::zip, artifact.files);
    Sha256 digest;
    digest.add(bytes);
    home.artifacts[++last_artifact_id] = {.run_id = run.id,
                                          .attempt = run.attempt,
                                          .name = artifact.name,
                                          .bytes = std::move(bytes),
                                          .digest = artifact.has_digest ? "sha256:" + digest.finish() : "",
                                          .created = made,
                                          .expires = made + artifact.retention};
  }
  attempt.artifacts.clear();
  const int number = run.attempt;
  attempts[number] = std::move(attempt);
}

}  // namespace rca::test
