#include "loopback/store.hpp"
#include "net/url.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace rca::test {
namespace {

constexpr std::size_t k_filtered_run_cap = 1000;
constexpr std::chrono::days k_log_retention{90};

/// Attempt 0 is the latest. Null if there is none.
const ServedAttempt* find_attempt(const StoredRepository& repository, std::int64_t run_id, std::int64_t number) {
  const auto run = repository.runs.find(run_id);
  if (run == repository.runs.end()) {
    return nullptr;
  }
  const auto attempt = number == 0 ? std::prev(run->second.end()) : run->second.find(static_cast<int>(number));
  return attempt == run->second.end() ? nullptr : &attempt->second;
}

bool is_of_workflow(const Run& run, std::string_view id_or_file) {
  return id_or_file == std::to_string(run.workflow_id) || id_or_file == last_part(run.path, '/');
}

Reply storage_redirect(const Visit& visit, const std::string& path) {
  const std::string url = fmt::format("{}{}?signature=short-lived", visit.store.storage_url, path);
  return {.status = 302, .headers = {{"Location", url}}};
}

Reply list_served_runs(const Visit& visit) {
  const std::string created = visit.request.parameter("created");
  const std::string event = visit.request.parameter("event");
  const std::string branch = visit.request.parameter("branch");
  const std::string status = visit.request.parameter("status");
  const auto from = created.empty() ? Time::min() : parse_time(before(created, ".."));
  const auto to = created.empty() ? Time::max() : parse_time(after(created, ".."));
  if (!from || !to) {
    return error_reply(422, "created is served as TIME..TIME only");
  }
  std::vector<const Run*> runs;
  for (const auto& [id, attempts] : visit.repository.runs) {
    const Run& run = attempts.rbegin()->second.run;
    if (run.created >= from && run.created <= to && (event.empty() || event == run.event) &&
        (branch.empty() || branch == run.branch) &&
        (status.empty() || status == run.status || status == run.conclusion) &&
        (visit.groups[1].empty() || is_of_workflow(run, visit.groups[1]))) {
      runs.push_back(&run);
    }
  }
  std::ranges::sort(runs, std::greater{}, [](const Run* run) { return std::pair(run->created, run->id); });
  const bool is_filtered = !(created + event + branch + status).empty();
  const auto item = [&](std::size_t index) { return run_view(visit, *runs[index]); };
  return page_reply(visit, "workflow_runs", runs.size(), item, is_filtered ? k_filtered_run_cap : SIZE_MAX);
}

Reply get_workflows(const Visit& visit) {
  std::map<std::string, const Run*> by_path;
  for (const auto& [id, attempts] : visit.repository.runs) {
    const Run& run = attempts.begin()->second.run;
    if (visit.groups[1].empty() || is_of_workflow(run, visit.groups[1])) {
      by_path[run.path] = &run;
    }
  }
  const auto item = [&](std::size_t index) -> Json {
    const Run& run = *std::next(by_path.begin(), static_cast<std::ptrdiff_t>(index))->second;
    return {{"id", run.workflow_id}, {"name", run.name}, {"path", run.path}, {"state", "active"}};
  };
  if (visit.groups[1].empty()) {
    return page_reply(visit, "workflows", by_path.size(), item);
  }
  return by_path.empty() ? not_found() : json_reply(item(0));
}

Reply get_run_part(const Visit& visit) {
  const ServedAttempt* const attempt = find_attempt(visit.repository, visit.number(1), visit.number(2));
  if (attempt == nullptr) {
    return not_found();
  }
  const Run& run = attempt->run;
  if (visit.groups[3] == "/jobs") {
    return page_reply(visit, "jobs", attempt->jobs.size(),
                      [&](std::size_t index) { return job_view(visit, run, attempt->jobs[index].job); });
  }
  return visit.groups[3] == "/logs" ? storage_redirect(visit, fmt::format("/runs/{}/{}", run.id, run.attempt))
                                    : json_reply(run_view(visit, run, visit.number(2) != 0));
}

Reply list_served_artifacts(const Visit& visit) {
  const bool is_of_one_run = !visit.groups[1].empty();
  if (is_of_one_run && !visit.repository.runs.contains(visit.number(1))) {
    return not_found();
  }
  const std::string name = visit.request.parameter("name");
  std::vector<std::int64_t> ids;
  for (const auto& [id, artifact] : visit.repository.artifacts) {
    if ((!is_of_one_run || artifact.run_id == visit.number(1)) && (name.empty() || name == artifact.name)) {
      ids.push_back(id);
    }
  }
  return page_reply(visit, "artifacts", ids.size(), [&](std::size_t index) {
    return artifact_view(visit, ids[index], visit.repository.artifacts.at(ids[index]));
  });
}

Reply get_artifact_file(const Visit& visit) {
  const auto found = visit.repository.artifacts.find(visit.number(1));
  if (found == visit.repository.artifacts.end()) {
    return not_found();
  }
  return visit.store.has_passed(found->second.expires)
             ? error_reply(410, "Artifact has expired")
             : storage_redirect(visit,
                                fmt::format("/artifacts/{}.zip/{}", url_encode(found->second.name), found->first));
}

Reply get_job_log(const Visit& visit) {
  const ServedJob* const served = visit.repository.job(visit.number(1));
  if (served == nullptr) {
    return not_found();
  }
  return served->job.completed && visit.store.has_passed(*served->job.completed + k_log_retention)
             ? error_reply(410, "Server Error")
             : storage_redirect(visit, fmt::format("/logs/{}", served->job.id));
}

Reply list_annotations(const Visit& visit) {
  const ServedJob* const served = visit.repository.job(visit.number(1));
  if (served == nullptr) {
    return not_found();
  }
  return page_reply(visit, "", served->annotations.size(), [&](std::size_t index) -> Json {
    const ServedAnnotation& note = served->annotations[index];
    return {{"path", ".github"},   {"start_line", 1},         {"end_line", 1},
            {"title", note.title}, {"message", note.message}, {"annotation_level", note.level}};
  });
}

Reply accept_rerun(const Visit& visit) {
  const ServedAttempt* const last = find_attempt(visit.repository, visit.number(1), 0);
  if (last == nullptr) {
    return not_found();
  }
  Run run = last->run;
  if (run.status != "completed" || run.conclusion == "success") {
    return error_reply(
        403, run.status != "completed" ? "This workflow is already running" : "This workflow run cannot be retried");
  }
  ++run.attempt;
  run.status = "queued";
  run.conclusion = "";
  run.started = run.updated = visit.store.now.value_or(run.updated.value_or(Time()) + std::chrono::minutes(1));
  visit.store.reruns.push_back(run.id);
  visit.store.add({run});
  return {201, "{}"};
}

/// The lines whose time falls in the step.
std::string log_of_step(std::string_view log, const JobStep& step) {
  std::string text;
  for (const std::string_view line : split(log, '\n')) {
    if (const auto time = parse_time(before(line, " ")); time && time >= step.started && time < step.completed) {
      text.append(line) += '\n';
    }
  }
  return text;
}

/// Each job's log, whole and by step. For `run view --log-failed`, gh 2.23 reads the step files alone.
std::string zip_of_logs(const ServedAttempt& attempt) {
  std::vector<PackedFile> files;
  int job_number = 0;
  for (const ServedJob& served : attempt.jobs) {
    if (!served.log) {
      continue;
    }
    const std::string name(trim(replace_all(replace_all(served.job.name, "/", ""), ":", "").substr(0, 90)));
    files.push_back({fmt::format("{}_{}.txt", job_number++, name), *served.log});
    int step_number = 0;
    for (const JobStep& step : served.job.steps) {
      files.push_back({fmt::format("{}/{}_{}.txt", name, ++step_number, replace_all(step.name, "/", "")),
                       log_of_step(*served.log, step)});
    }
  }
  return pack(Packing::zip, files);
}

}  // namespace

std::vector<Route> action_routes() {
  return {{Regex(R"(^GET /actions(?:/workflows/([^/]+))?/runs$)"), list_served_runs},
          {Regex(R"(^GET /actions/workflows(?:/([^/]+))?$)"), get_workflows},
          {Regex(R"(^GET /actions/runs/(\d+)(?:/attempts/(\d+))?(/jobs|/logs)?$)"), get_run_part},
          {Regex(R"(^GET /actions(?:/runs/(\d+))?/artifacts$)"), list_served_artifacts},
          {Regex(R"(^GET /actions/artifacts/(\d+)/zip$)"), get_artifact_file},
          {Regex(R"(^GET /actions/jobs/(\d+)/logs$)"), get_job_log},
          {Regex(R"(^GET /check-runs/(\d+)/annotations$)"), list_annotations},
          {Regex(R"(^POST /actions/runs/(\d+)/rerun-failed-jobs$)"), accept_rerun}};
}

Reply stored_file(Store& store, const std::string& path) {
  const std::int64_t number = parse_integer(last_part(path, '/')).value_or(0);
  const std::int64_t run_id = parse_integer(before(after(path, "/runs/"), "/")).value_or(0);
  for (const auto& [name, repository] : store.repositories) {
    if (const ServedJob* served = repository.job(number); path.starts_with("/logs/") && served && served->log) {
      return {200, *served->log, {{"Content-Type", "text/plain"}}};
    }
    if (path.starts_with("/artifacts/") && repository.artifacts.contains(number)) {
      return {200, repository.artifacts.at(number).bytes, {{"Content-Type", "application/zip"}}};
    }
    if (const ServedAttempt* attempt = find_attempt(repository, run_id, number)) {
      return {200, zip_of_logs(*attempt), {{"Content-Type", "application/zip"}}};
    }
  }
  return {404, "<Error><Code>BlobNotFound</Code></Error>", {{"Content-Type", "application/xml"}}};
}

}  // namespace rca::test
