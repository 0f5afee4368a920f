#include "github/download.hpp"

#include "support/parallel.hpp"
#include "support/regex.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace rca::github {
namespace {

constexpr unsigned k_parallel_downloads = 8;
constexpr std::int64_t k_head_bytes = 1024;
constexpr int k_tries_of_flawed_download = 2;
constexpr std::size_t k_most_named_artifacts = 5;
/// Between the runner's clock, which times a job, and the service's, which times an artifact.
constexpr Seconds k_clock_slack{5};

/// What one request, or a few in a row, brought.
struct Part {
  std::string subject;
  fs::path file;  ///< empty if none came
  std::string prefix;
  bool is_verified = false;  ///< by its digest, so that any damage is in the upload itself
  std::int64_t annotated_job = 0;
  std::string annotations;
  Gaps gaps;
};

/// One harmless path component, which takes the place of none of a run folder's own files.
std::string folder_name_of(const Artifact& artifact) {
  const std::string name = replace_all(replace_all(shorten(printable(artifact.name), 200), "/", "_"), "\\", "_");
  const bool is_taken = name == "run.json" || name == "jobs.json" || name == k_gaps_file;
  return is_taken || name.find_first_not_of('.') == std::string::npos ? "artifact-" + name : name;
}

// A proxy or a portal may answer with its own page and status 200. These two say what is wrong with a download, to
// follow its name in a sentence; "" if nothing is.
std::string flaw_of_job_log(const fs::path& file, const Downloaded& got, const Job& job) {
  static const Regex k_stamped_line(R"((?m)^(?:\xEF\xBB\xBF)?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)");
  static const Regex k_markup(R"(^(?:\xEF\xBB\xBF)?\s*[<{])");
  const std::string head = read_file(file, k_head_bytes);
  if (k_markup.found_in(head)) {
    return "came as a web page, perhaps a proxy's";
  }
  if (!job.steps.empty() && got.bytes < k_head_bytes && !k_stamped_line.found_in(head)) {
    return "came empty or as a short message, perhaps a proxy's";
  }
  return "";
}

std::string flaw_of_artifact(const fs::path& file, const Downloaded& got, const Artifact& artifact) {
  if (!artifact.has_digest(got.sha256)) {
    return "does not match the SHA-256 digest that GitHub lists";
  }
  // An upload from before there were digests is a zip, whose listed size may be that of its files.
  if (artifact.digest.empty() && got.bytes != artifact.bytes && !read_file(file, k_head_bytes).starts_with("PK")) {
    return "came as something other than a zip, perhaps a proxy's page";
  }
  return "";
}

class Fetcher {
 public:
  Fetcher(Client& client, std::string repository, fs::path folder, const Limits& limits)
      : m_client(client), m_repository(std::move(repository)), m_folder(std::move(folder)), m_limits(limits) {}

  void plan(std::function<Part()> task) { m_tasks.push_back(std::move(task)); }

  std::vector<Part> fetch_all() {
    std::vector<Part> parts(m_tasks.size());
    m_progress.add_total(std::ssize(parts));
    parallel_for(parts.size(), k_parallel_downloads, [&](std::size_t index) {
      parts[index] = m_tasks[index]();
      m_progress.add_done();
    });
    return parts;
  }

  Part annotations(std::int64_t job_id, Part part = {}) {
    try {
      part.annotations = m_client.annotations(m_repository, job_id);
      part.annotated_job = job_id;
    } catch (const ApiError& error) {
      part.gaps.push_back(gap_of(error, fmt::format("the annotations of job {}", job_id)));
    }
    return part;
  }

  Part job_log(const Job& job, bool annotate_if_missing) {
    Part part{.subject = fmt::format("the log of job {} ({})", job.id, printable(job.name)), .prefix = "logs/"};
    const fs::path file = m_folder / fmt::format("{}.txt", job.id);
    const auto gap = gap_in(part.subject, [&] {
      const auto got = m_client.download_job_log(m_repository, job.id, file, m_limits.download_bytes, &m_progress);
      return flaw_of_job_log(file, got, job);
    });
    if (!gap) {
      part.file = file;
      return part;
    }
    const bool is_running = !job.status.empty() && job.status != "completed";
    part.gaps.push_back(is_running ? Gap{GapKind::unfetched, part.subject + " is not there yet: the job has not ended"}
                                   : *gap);
    return annotate_if_missing ? annotations(job.id, std::move(part)) : part;
  }

  Part artifact(const Artifact& artifact) {
    const std::string name = folder_name_of(artifact);
    Part part{.subject = "the artifact " + name, .prefix = name + "/"};
    if (artifact.expired || artifact.bytes > m_limits.download_bytes) {
      part.gaps.push_back(artifact.expired ? Gap{GapKind::expired, part.subject + " has expired"}
                                           : too_large(part.subject));
      return part;
    }
    // An upload that was not zipped is one file with the artifact's name.
    const fs::path file = m_folder / std::to_string(artifact.id) / name;
    std::error_code reported_when_written;
    fs::create_directory(file.parent_path(), reported_when_written);
    const auto gap = gap_in(part.subject, [&] {
      const auto got = m_client.download_artifact(m_repository, artifact, file, m_limits.download_bytes, &m_progress);
      return flaw_of_artifact(file, got, artifact);
    });
    if (gap) {
      part.gaps.push_back(*gap);
      return part;
    }
    part.is_verified = !artifact.digest.empty();
    part.file = file;
    return part;
  }

  static Gap gap_of(const ApiError& error, const std::string& subject) {
    if (error.is_gone()) {
      return error.status() == 410 ? Gap{GapKind::expired, subject + " has expired"}
                                   : Gap{GapKind::absent, subject + " is missing: GitHub does not have it"};
    }
    const bool names_subject = std::string_view(error.what()).starts_with("cannot ");
    return {GapKind::unfetched,
            printable(names_subject ? error.what() : fmt::format("cannot read {}: {}", subject, error.what()))};
  }

 private:
  Gap too_large(const std::string& subject) const {
    return {GapKind::absent,
            fmt::format("{} is larger than {} bytes (limits.download_bytes)", subject, m_limits.download_bytes)};
  }

  /// `download` returns the flaw of what came, or "".
  std::optional<Gap> gap_in(const std::string& subject, const std::function<std::string()>& download) const {
    try {
      std::string flaw;
      for (int tries = 0; tries < k_tries_of_flawed_download; ++tries) {
        flaw = download();
        if (flaw.empty()) {
          return std::nullopt;
        }
      }
      return Gap{GapKind::unfetched, fmt::format("{} {}, so it was not read", subject, flaw)};
    } catch (const ApiError& error) {
      return gap_of(error, subject);
    } catch (const HttpError&) {
      return too_large(subject);
    }
  }

  Client& m_client;
  std::string m_repository;
  fs::path m_folder;
  Limits m_limits;
  std::vector<std::function<Part()>> m_tasks;
  Progress m_progress{"Downloading"};
};

/// A file that turns out to be unreadable is a gap too.
void mount(Part part, input::Bundle& bundle) {
  if (!part.annotations.empty()) {
    bundle.add_text(fmt::format("annotations/{}.json", part.annotated_job), std::move(part.annotations));
  }
  try {
    if (!part.file.empty()) {
      bundle.add(part.file, part.prefix);
    }
  } catch (const WriteError&) {
    throw;
  } catch (const Error& error) {
    part.gaps.push_back({part.is_verified ? GapKind::unreadable : GapKind::unfetched,
                         replace_all(error.what(), part.file.string(), part.subject)});
  }
  for (Gap& gap : part.gaps) {
    bundle.add_gap(std::move(gap));
  }
}

bool is_before_attempt(const std::optional<Time>& time, const Run& run) {
  return run.attempt > 1 && time && time < run.started;
}

/// An artifact names no job, and a matrix's legs overlap. So one from before this attempt is never taken, not even for
/// a job that was carried over: it could be the old failure of a leg that ran again.
bool was_made_in(Time made, const Run& run, const std::vector<Job>& jobs) {
  std::optional<Time> ended;
  for (const Job& job : jobs) {
    ended = std::max(ended, job.completed);
  }
  if (!ended) {
    ended = run.updated;
  }
  return !is_before_attempt(made, run) && (run.status != "completed" || !ended || made <= *ended + k_clock_slack);
}

/// What a job saves of its failure is uploaded after it starts, unlike the products of the jobs that it waited for.
bool may_hold_evidence(const Artifact& artifact, const std::vector<Job>& jobs) {
  const auto may_be_about = [&](const Job& job) {
    const bool went_wrong =
        job.conclusion == "failure" || job.conclusion == "cancelled" || job.conclusion == "timed_out";
    return went_wrong && (!artifact.created || !job.started || *artifact.created + k_clock_slack >= *job.started);
  };
  // Docker's build action uploads such a record of every build by itself.
  return !artifact.expired && !artifact.name.ends_with(".dockerbuild") && std::ranges::any_of(jobs, may_be_about);
}

Gap not_downloaded(Strings names, const Attempt& attempt) {
  const std::size_t count = names.size();
  const std::string command = fmt::format("gh run download {} --repo {} --name {}", attempt.record.run.id,
                                          shell_quote(attempt.repository), shell_quote(names.front()));
  if (count > k_most_named_artifacts) {
    names.resize(k_most_named_artifacts);
    names.push_back(fmt::format("{} more", count - k_most_named_artifacts));
  }
  return {
      GapKind::absent,
      fmt::format("the {} {} may hold more evidence, but {} not downloaded: add a pattern to `artifacts` in the "
                  "config, or run `{}`",
                  count == 1 ? "artifact" : "artifacts", list_in_words(names), count == 1 ? "was" : "were", command)};
}

}  // namespace

std::vector<Artifact> artifacts_of_attempt(const std::vector<Artifact>& all, const Run& run,
                                           const std::vector<Job>& jobs) {
  std::map<std::string, Artifact> newest;
  for (const Artifact& artifact : all) {
    if (!artifact.created || was_made_in(*artifact.created, run, jobs)) {
      Artifact& kept = newest.try_emplace(artifact.name, artifact).first->second;
      if (artifact.id > kept.id) {
        kept = artifact;
      }
    }
  }
  std::vector<Artifact> artifacts;
  std::ranges::transform(newest, std::back_inserter(artifacts), [](const auto& named) { return named.second; });
  return artifacts;
}

Download::Download(const Attempt& attempt, const Limits& limits)
    : m_repository(attempt.repository), m_folder(std::make_unique<TempDir>()), m_bundle(limits) {
  for (const auto& [name, json] :
       {std::pair{"run.json", &attempt.record.json}, {"jobs.json", &attempt.job_list.json}}) {
    if (!json->empty()) {
      m_bundle.add_text(name, *json);
    }
  }
}

bool Download::add_annotations(Client& client, const std::vector<std::int64_t>& job_ids) {
  Fetcher fetcher(client, m_repository, m_folder->path(), m_bundle.limits());
  for (const std::int64_t job_id : job_ids) {
    if (m_annotated.insert(job_id).second) {
      fetcher.plan([&fetcher, job_id] { return fetcher.annotations(job_id); });
    }
  }
  bool has_gained = false;
  for (Part& part : fetcher.fetch_all()) {
    has_gained = has_gained || !part.annotations.empty();
    mount(std::move(part), m_bundle);
  }
  return has_gained;
}

Download download_attempt(Client& client, const Attempt& attempt, const DownloadPlan& plan) {
  Download download(attempt, plan.limits);
  const Run& run = attempt.record.run;
  const std::vector<Job>& jobs = attempt.job_list.jobs;
  Fetcher fetcher(client, attempt.repository, download.m_folder->path(), plan.limits);

  const std::set<std::int64_t> annotated(plan.annotations.begin(), plan.annotations.end());
  for (const std::int64_t job_id : std::set(plan.job_logs.begin(), plan.job_logs.end())) {
    const auto listed = std::ranges::find(jobs, job_id, &Job::id);
    fetcher.plan([&, job = listed != jobs.end() ? *listed : Job{.id = job_id}] {
      return fetcher.job_log(job, !annotated.contains(job.id));
    });
  }
  for (const std::int64_t job_id : annotated) {
    fetcher.plan([&fetcher, job_id] { return fetcher.annotations(job_id); });
  }
  try {
    const bool must_list = !attempt.artifacts && !plan.artifacts.empty();
    const auto all =
        must_list ? client.artifacts(attempt.repository, run.id) : attempt.artifacts.value_or(std::vector<Artifact>());
    Strings worth_naming;
    for (const Artifact& artifact : artifacts_of_attempt(all, run, jobs)) {
      if (matches_any_glob(plan.artifacts, artifact.name)) {
        fetcher.plan([&fetcher, artifact] { return fetcher.artifact(artifact); });
      } else {
        download.m_skipped_artifacts.push_back(artifact.name);
        if (may_hold_evidence(artifact, jobs)) {
          worth_naming.push_back(shorten(printable(artifact.name), 200));
        }
      }
    }
    if (!worth_naming.empty()) {
      download.m_bundle.add_gap(not_downloaded(std::move(worth_naming), attempt));
    }
  } catch (const ApiError& error) {
    download.m_bundle.add_gap(Fetcher::gap_of(error, "the list of artifacts"));
  }

  for (const Job& job : jobs) {
    if (!plan.artifacts.empty() && job.conclusion == "failure" && is_before_attempt(job.completed, run)) {
      download.m_bundle.add_gap(
          {GapKind::absent, fmt::format("the job '{}' did not run again; its artifacts are with an earlier --attempt",
                                        printable(job.name))});
    }
  }

  for (Part& part : fetcher.fetch_all()) {
    if (part.annotated_job != 0) {
      download.m_annotated.insert(part.annotated_job);
    }
    mount(std::move(part), download.m_bundle);
  }
  return download;
}

}  // namespace rca::github
