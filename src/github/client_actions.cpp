#include "github/client.hpp"
#include "github/replies.hpp"
#include "support/parallel.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace rca::github {
namespace {

std::string attempt_path(std::int64_t run_id, int attempt) {
  return attempt > 0 ? fmt::format("/runs/{}/attempts/{}", run_id, attempt) : fmt::format("/runs/{}", run_id);
}

std::string attempt_name(std::int64_t run_id, int attempt) {
  return attempt > 0 ? fmt::format("attempt {} of run {}", attempt, run_id) : fmt::format("run {}", run_id);
}

std::vector<Artifact> list_artifacts(Transport& transport, const Call& call) {
  std::vector<Artifact> artifacts;
  for (const Json& item : fetch_list(transport, call, "artifacts")) {
    artifacts.push_back({.id = json_integer(item, "id"),
                         .name = json_string(item, "name"),
                         .bytes = json_integer(item, "size_in_bytes"),
                         .expired = json_bool(item, "expired"),
                         .digest = json_string(item, "digest"),
                         .created = json_time(item, "created_at"),
                         .run_id = json_integer(item, "workflow_run.id"),
                         .branch = json_string(item, "workflow_run.head_branch"),
                         .is_from_fork = json_integer(item, "workflow_run.head_repository_id") !=
                                         json_integer(item, "workflow_run.repository_id")});
  }
  return artifacts;
}

}  // namespace

RunRecord Client::run(const std::string& repo, std::int64_t run_id, int attempt) {
  const Call call = actions_call(repo, attempt_path(run_id, attempt), attempt_name(run_id, attempt));
  const Json json = fetch_json(m_transport, call);
  if (json_integer(json, "id") != run_id) {
    throw failure_of(call, ApiError::k_no_reply, "the reply is not that run; is the API's address right?");
  }
  return {parse_run(json), dump_json(json, 2) + "\n"};
}

JobList Client::jobs(const std::string& repo, std::int64_t run_id, int attempt) {
  const Call call =
      actions_call(repo, attempt_path(run_id, attempt) + "/jobs", "the jobs of " + attempt_name(run_id, attempt));
  const Json items = fetch_list(m_transport, call, "jobs");
  JobList list{.json = dump_json({{"total_count", items.size()}, {"jobs", items}}, 2) + "\n"};
  std::ranges::transform(items, std::back_inserter(list.jobs), parse_job);
  return list;
}

std::vector<Artifact> Client::artifacts(const std::string& repo, std::int64_t run_id) {
  const Call call =
      actions_call(repo, attempt_path(run_id, 0) + "/artifacts", "the artifacts of " + attempt_name(run_id, 0));
  return list_artifacts(m_transport, call);
}

std::vector<Artifact> Client::artifacts_named(const std::string& repo, const std::string& name) {
  return list_artifacts(m_transport, actions_call(repo, "/artifacts" + query_of({{"name", name}}), "the artifacts"));
}

Attempt Client::attempt(const std::string& repo, std::int64_t run_id, int number) {
  Attempt found{.repository = repo};
  const std::array<std::function<void()>, 3> calls{[&] { found.record = run(repo, run_id, number); },
                                                   [&] { found.job_list = jobs(repo, run_id, number); },
                                                   [&] { found.artifacts = artifacts(repo, run_id); }};
  std::array<std::exception_ptr, calls.size()> failures;
  parallel_for(calls.size(), calls.size(), [&](std::size_t index) {
    try {
      calls[index]();
    } catch (const ApiError&) {
      failures[index] = std::current_exception();
    }
  });
  // Artifacts that could not be listed are asked for again with the download, and are a gap at worst.
  if (failures[0] || failures[1]) {
    std::rethrow_exception(failures[0] ? failures[0] : failures[1]);
  }
  // A rerun may have begun between the two replies.
  const int latest = found.record.run.attempt;
  if (number == 0 && !found.job_list.jobs.empty() &&
      std::ranges::max(found.job_list.jobs, {}, &Job::attempt).attempt != latest) {
    found.job_list = jobs(repo, run_id, latest);
  }
  return found;
}

std::string Client::annotations(const std::string& repo, std::int64_t job_id) {
  const Call call = repo_call(repo, fmt::format("/check-runs/{}/annotations", job_id),
                              fmt::format("the annotations of job {}", job_id), "checks: read");
  try {
    const Json items = fetch_list(m_transport, call, "");
    return items.empty() ? "" : dump_json(items, 2) + "\n";
  } catch (const ApiError& error) {
    // A fine-grained token can't be given `checks: read`.
    if (error.status() == 403 || error.is_gone()) {
      return "";
    }
    throw;
  }
}

Downloaded Client::download_job_log(const std::string& repo, std::int64_t job_id, const fs::path& file,
                                    std::int64_t max_bytes, Progress* progress) {
  const Call call = actions_call(repo, fmt::format("/jobs/{}/logs", job_id), fmt::format("the log of job {}", job_id));
  return m_transport.download(call, file, max_bytes, progress);
}

Downloaded Client::download_artifact(const std::string& repo, const Artifact& artifact, const fs::path& file,
                                     std::int64_t max_bytes, Progress* progress) {
  const Call call = actions_call(repo, fmt::format("/artifacts/{}/zip", artifact.id), "the artifact " + artifact.name);
  return m_transport.download(call, file, max_bytes, progress);
}

void Client::rerun_failed_jobs(const std::string& repo, std::int64_t run_id) {
  const Call call =
      actions_call(repo, attempt_path(run_id, 0) + "/rerun-failed-jobs", "a rerun of " + attempt_name(run_id, 0));
  m_transport.send(as_write(call, "POST", Json::object()));
}

}  // namespace rca::github
