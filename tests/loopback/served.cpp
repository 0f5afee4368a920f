#include "loopback/served.hpp"

#include "support/regex.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace rca::test {
namespace {

std::string run_page(const Run& run) {
  return fmt::format("https://github.com/{}/actions/runs/{}", run.repository, run.id);
}

ServedJob load_job(const fs::path& folder, const Json& json) {
  ServedJob served{parse_job(json)};
  if (const fs::path log = folder / fmt::format("logs/{}.txt", served.job.id); fs::exists(log)) {
    served.log = read_file(log);
  }
  if (const fs::path file = folder / fmt::format("annotations/{}.json", served.job.id); fs::exists(file)) {
    for (const Json& note : parse_json(read_file(file))) {
      served.annotations.push_back(
          {json_string(note, "message"), json_string(note, "annotation_level"), json_string(note, "title")});
    }
  }
  return served;
}

ServedArtifact load_artifact(const fs::path& folder) {
  ServedArtifact artifact{.name = folder.filename()};
  if (contains(artifact.name, "pod-log")) {
    artifact.retention = std::chrono::days(7);
  }
  for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
    if (fs::is_regular_file(file)) {
      artifact.files.push_back({file.lexically_relative(folder), read_file(file)});
    }
  }
  return artifact;
}

void shift_log_dates(std::string& log, Seconds shift) {
  static const Regex k_date(R"((\d{4}-\d\d-\d\d)T\d\d:)");
  for (const Groups& groups : k_date.search_all(log)) {
    if (const auto date = parse_date(groups[1])) {
      const std::string later = format_date(*date + shift);
      later.copy(log.data() + (groups[1].data() - log.data()), later.size());
    }
  }
}

}  // namespace

ServedAttempt make_attempt(std::int64_t run_id, const std::string& workflow, Time started,
                           const std::string& conclusion, int attempt) {
  const Time ended = started + std::chrono::minutes(10);
  Run run{.id = run_id,
          .attempt = attempt,
          .workflow_id = static_cast<std::int64_t>(stable_hash(workflow) % 1'000'000'000) + 1,
          .repository = k_repository,
          .head_repository = k_repository,
          .name = workflow,
          .title = workflow,
          .path = ".github/workflows/" + workflow + ".yaml",
          .event = "schedule",
          .branch = "main",
          .sha = std::string(40, 'a'),
          .status = "completed",
          .conclusion = conclusion,
          .created = started,
          .started = started,
          .updated = ended};
  run.url = run_page(run);
  const std::int64_t job_id = run_id * 100 + attempt;
  const Job job{.id = job_id,
                .attempt = attempt,
                .name = "nightly / e2e",
                .status = "completed",
                .conclusion = conclusion,
                .url = fmt::format("{}/job/{}", run.url, job_id),
                .started = started,
                .completed = ended,
                .steps = {{"Run the tests", "completed", conclusion, started, ended}}};
  return {run, {{job}}};
}

ServedAttempt load_attempt(const fs::path& folder) {
  ServedAttempt attempt{parse_run(parse_json(read_file(folder / "run.json")))};
  const Json jobs = fs::exists(folder / "jobs.json") ? parse_json(read_file(folder / "jobs.json")) : Json();
  for (const Json& job : json_array(jobs, "jobs")) {
    attempt.jobs.push_back(load_job(folder, job));
  }
  for (const fs::path& part : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    if (fs::is_directory(part) && part.filename() != "logs" && part.filename() != "annotations") {
      attempt.artifacts.push_back(load_artifact(part));
    }
  }
  return attempt;
}

ServedAttempt replayed(ServedAttempt attempt, std::int64_t run_id, int days_later, int attempt_number) {
  const Seconds shift = std::chrono::days(days_later);
  const auto move_on = [&](auto&... times) { ((times = times ? std::optional(*times + shift) : times), ...); };
  Run& run = attempt.run;
  run.id = run_id;
  run.attempt = attempt_number;
  run.url = run_page(run);
  move_on(run.created, run.started, run.updated);
  std::int64_t job_id = run_id * 10'000 + attempt_number * 100;
  for (ServedJob& served : attempt.jobs) {
    served.job.id = job_id++;
    served.job.attempt = attempt_number;
    served.job.url = fmt::format("{}/job/{}", run.url, served.job.id);
    move_on(served.job.started, served.job.completed);
    for (JobStep& step : served.job.steps) {
      move_on(step.started, step.completed);
    }
    if (served.log) {
      shift_log_dates(*served.log, shift);
    }
  }
  return attempt;
}

}  // namespace rca::test
