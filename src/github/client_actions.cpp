#include "github/client.hpp"
#include "github/refusal.hpp"
#include "github/replies.hpp"
#include "support/parallel.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace rca::github {
namespace {

/// A filtered list of runs ends here, without an error.
constexpr std::int64_t k_run_list_cap = 1000;

Call actions_call(const std::string& repo, const std::string& below, const std::string& subject) {
  return {.path = repo_path(repo, "/actions" + below),
          .subject = fmt::format("{} of {}", subject, repo),
          .permission = "actions: read"};
}

std::string attempt_path(std::int64_t run_id, int attempt) {
  return attempt > 0 ? fmt::format("/runs/{}/attempts/{}", run_id, attempt) : fmt::format("/runs/{}", run_id);
}

std::string attempt_name(std::int64_t run_id, int attempt) {
  return attempt > 0 ? fmt::format("attempt {} of run {}", attempt, run_id) : fmt::format("run {}", run_id);
}

/// Four fifths of a listed run are its repositories' link templates, and a month of runs is held at once.
RunRecord listed_run(Json json) {
  for (const char* const key : {"repository", "head_repository"}) {
    if (json_at(json, key).is_object()) {
      json[key] = {{"full_name", json_string(json[key], "full_name")}};
    }
  }
  return {bundle::parse_run(json), dump_json(json)};
}

std::vector<RunRecord> list_runs(Session& session, const std::string& repo, const RunQuery& query) {
  const std::string list = query.workflow.empty() ? "/runs" : "/workflows/" + url_encode(query.workflow) + "/runs";
  const std::string filters = query_of({{"created", format_time(query.from) + ".." + format_time(query.to)},
                                        {"event", query.event},
                                        {"branch", query.branch},
                                        {"status", query.status},
                                        {"exclude_pull_requests", "true"}});
  std::vector<RunRecord> runs;
  bool is_capped = false;
  read_pages(session, actions_call(repo, list + filters, "the runs"), [&](const Json& page) {
    for (const Json& run : json_array(page, "workflow_runs")) {
      runs.push_back(listed_run(run));
    }
    is_capped = query.from < query.to &&
                std::max<std::int64_t>(json_integer(page, "total_count"), std::ssize(runs)) >= k_run_list_cap;
    return !is_capped && !json_array(page, "workflow_runs").empty();
  });
  if (!is_capped) {
    return runs;
  }
  // A server that ignores the filter would be asked once for each second of the range.
  const auto is_outside = [&](const RunRecord& record) {
    return !record.run.created || record.run.created < query.from || record.run.created > query.to;
  };
  if (std::ranges::all_of(runs, is_outside)) {
    throw failure_of(actions_call(repo, list, "the runs"), ApiError::k_no_reply, "the server ignores the dates");
  }
  RunQuery newer = query;
  RunQuery older = query;
  older.to = query.from + (query.to - query.from) / 2;
  newer.from = older.to + Seconds(1);
  runs = list_runs(session, repo, newer);
  std::ranges::move(list_runs(session, repo, older), std::back_inserter(runs));
  return runs;
}

std::vector<Artifact> list_artifacts(Session& session, const Call& call) {
  std::vector<Artifact> artifacts;
  for (const Json& item : fetch_list(session, call, "artifacts")) {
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

std::vector<RunRecord> Client::runs(const std::string& repo, const RunQuery& query) {
  std::vector<RunRecord> runs = query.from <= query.to ? list_runs(m_session, repo, query) : std::vector<RunRecord>();
  std::ranges::sort(runs, std::greater{}, [](const RunRecord& record) {
    return std::tuple(record.run.created, record.run.id, record.run.attempt);
  });
  const auto repeated = std::ranges::unique(runs, {}, [](const RunRecord& record) { return record.run.id; });
  runs.erase(repeated.begin(), repeated.end());
  return runs;
}

RunRecord Client::run(const std::string& repo, std::int64_t run_id, int attempt) {
  const Call call = actions_call(repo, attempt_path(run_id, attempt), attempt_name(run_id, attempt));
  const Json json = fetch_json(m_session, call);
  if (json_integer(json, "id") != run_id) {
    throw failure_of(call, ApiError::k_no_reply, "the reply is not that run; is the API's address right?");
  }
  return {bundle::parse_run(json), dump_json(json, 2) + "\n"};
}

JobList Client::jobs(const std::string& repo, std::int64_t run_id, int attempt) {
  const Call call =
      actions_call(repo, attempt_path(run_id, attempt) + "/jobs", "the jobs of " + attempt_name(run_id, attempt));
  const Json items = fetch_list(m_session, call, "jobs");
  JobList list{.json = dump_json({{"total_count", items.size()}, {"jobs", items}}, 2) + "\n"};
  std::ranges::transform(items, std::back_inserter(list.jobs), bundle::parse_job);
  return list;
}

std::vector<Artifact> Client::artifacts(const std::string& repo, std::int64_t run_id) {
  const Call call =
      actions_call(repo, attempt_path(run_id, 0) + "/artifacts", "the artifacts of " + attempt_name(run_id, 0));
  return list_artifacts(m_session, call);
}

std::vector<Artifact> Client::artifacts_named(const std::string& repo, const std::string& name) {
  return list_artifacts(m_session, actions_call(repo, "/artifacts" + query_of({{"name", name}}), "the artifacts"));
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
      std::ranges::max(found.job_list.jobs, {}, &bundle::Job::attempt).attempt != latest) {
    found.job_list = jobs(repo, run_id, latest);
  }
  return found;
}

std::string Client::annotations(const std::string& repo, std::int64_t job_id) {
  const Call call{.path = repo_path(repo, fmt::format("/check-runs/{}/annotations", job_id)),
                  .subject = fmt::format("the annotations of job {} of {}", job_id, repo),
                  .permission = "checks: read"};
  try {
    const Json items = fetch_list(m_session, call, "");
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
  return m_session.download(call, file, max_bytes, progress);
}

Downloaded Client::download_artifact(const std::string& repo, const Artifact& artifact, const fs::path& file,
                                     std::int64_t max_bytes, Progress* progress) {
  const Call call = actions_call(repo, fmt::format("/artifacts/{}/zip", artifact.id), "the artifact " + artifact.name);
  return m_session.download(call, file, max_bytes, progress);
}

void Client::rerun_failed_jobs(const std::string& repo, std::int64_t run_id) {
  m_session.send({.method = "POST",
                  .path = repo_path(repo, fmt::format("/actions/runs/{}/rerun-failed-jobs", run_id)),
                  .body = "{}",
                  .subject = fmt::format("a rerun of run {} of {}", run_id, repo),
                  .permission = "actions: write"});
}

}  // namespace rca::github
