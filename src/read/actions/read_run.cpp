#include "model/variant.hpp"
#include "read/actions/job_log.hpp"
#include "read/actions/legs.hpp"
#include "read/actions/run_folder.hpp"
#include "read/assembly.hpp"
#include "read/readers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::read {
namespace {

/// By name below the run folder.
using Files = std::map<std::string, FileFacts>;

std::string log_name(const Job& job) {
  return fmt::format("logs/{}.txt", job.id);
}

std::string annotations_name(const Job& job) {
  return fmt::format("annotations/{}.json", job.id);
}

/// The job of each log and list of annotations; null for a job that is no leg.
std::map<std::string, const Job*> jobs_by_file(const RunFolder& folder, const std::vector<Leg>& legs) {
  std::map<std::string, const Job*> job_of;
  for (const Job& job : folder.jobs.value_or(std::vector<Job>())) {
    job_of[log_name(job)] = job_of[annotations_name(job)] = nullptr;
  }
  for (const Leg& leg : legs) {
    if (leg.job) {
      job_of[log_name(*leg.job)] = job_of[annotations_name(*leg.job)] = &*leg.job;
    }
  }
  return job_of;
}

Files read_files(const input::Bundle& bundle, const RunFolder& folder, const std::map<std::string, const Job*>& job_of,
                 const ReadOptions& options) {
  Strings paths;
  for (const std::string& name : folder.files) {
    if (const auto job = job_of.find(name); job == job_of.end() || job->second != nullptr) {
      paths.push_back(folder.root + name);
    }
  }
  const std::vector<Origin> origins = origins_of(paths);
  std::vector<FileFacts> facts(paths.size());
  bundle.read_each(paths, options.threads, [&](std::size_t index, input::ByteSource& source) {
    const std::string name = paths[index].substr(folder.root.size());
    const auto job = job_of.find(name);
    facts[index] = read_file_facts(options.redactor.clean(name), origins[index], source,
                                   job == job_of.end() ? nullptr : job->second, bundle.limits(), options);
  });
  Files files;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    files.emplace(paths[index].substr(folder.root.size()), std::move(facts[index]));
  }
  return files;
}

std::string as_words(std::string_view text) {
  static const Regex k_separators("[^a-z0-9]+");
  return "-" + k_separators.replace_all(to_lower(text), "-") + "-";
}

/// How many letters of these names the artifact's name holds as whole words, and whether it holds them all.
std::pair<std::size_t, bool> resemblance(const std::string& artifact, const Strings& names) {
  std::size_t letters = 0;
  bool holds_all = !names.empty();
  for (const std::string& name : names) {
    if (contains(as_words(artifact), as_words(name))) {
      letters += name.size();
    } else {
      holds_all = false;
    }
  }
  return {letters, holds_all};
}

/// The API does not say which job made an artifact. The greater claim has it.
auto claim_on(const std::string& artifact, const Leg& leg, const Files& files) {
  const Job job = leg.job.value_or(Job());
  const auto log = files.find(log_name(job));
  const Strings uploads = log == files.end() ? Strings() : log->second.uploads;
  const bool uploaded_it = std::ranges::count(uploads, artifact) > 0;
  const bool may_have = leg.status != Status::skipped && is_reported(leg.kind, leg.status);
  const std::string words = as_words(job.name);
  Strings job_words;
  for (const std::string_view word : split(words, '-')) {
    add_once(job_words, std::string(word));
  }
  return std::tuple(uploaded_it, may_have, leg.kind != LegKind::support,
                    resemblance(artifact, matrix_values_of(job.name)), resemblance(artifact, job_words).first);
}

/// The indexes of the legs with the best claim.
std::vector<std::size_t> owners_of(const std::string& artifact, const std::vector<Leg>& legs, const Files& files) {
  std::vector<std::size_t> owners = {0};
  auto best = claim_on(artifact, legs.front(), files);
  for (std::size_t index = 1; index < legs.size(); ++index) {
    const auto claim = claim_on(artifact, legs[index], files);
    if (claim > best) {
      best = claim;
      owners.clear();
    }
    if (claim == best) {
      owners.push_back(index);
    }
  }
  return owners;
}

void note_artifact(const std::string& artifact, const std::vector<std::size_t>& owners, const ReadOptions& options,
                   std::vector<Assembly>& assemblies) {
  for (const std::size_t owner : owners) {
    Evidence& evidence = assemblies[owner].evidence;
    if (owners.size() == 1) {
      evidence.artifacts.push_back(options.redactor.clean(artifact));
    } else {
      evidence.gaps.push_back(
          {GapKind::absent, fmt::format("the artifact '{}' was left out: nothing says which job made it", artifact)});
    }
  }
}

void add_job(const Job& job, const Files& files, const ReadOptions& options, Assembly& assembly) {
  Evidence& evidence = assembly.evidence;
  evidence.job_ids = {job.id};
  evidence.job = job.name;
  const Status status = status_of(job.status, job.conclusion);
  if (status == Status::skipped) {
    return;
  }
  evidence.job_url = job.url;
  evidence.started = job.started;
  evidence.completed = job.completed;

  const auto log = files.find(log_name(job));
  if (log != files.end()) {
    assembly.add(log->second);
  }
  if (log == files.end() || !log->second.is_readable) {
    assembly.add({.steps = listed_steps(job, options)});
    if (may_have_failed(status)) {
      evidence.gaps.push_back({GapKind::absent, fmt::format("the job '{}' has no log", job.name)});
    }
  }
  if (const auto annotations = files.find(annotations_name(job)); annotations != files.end()) {
    assembly.add(annotations->second);
  }
}

Evidence finish_leg(const Leg& leg, const RunFolder& folder, const Files& files, const Gaps& gaps,
                    const ReadOptions& options, Assembly& assembly) {
  Evidence& evidence = assembly.evidence;
  evidence.run = folder.run;
  evidence.lane = leg.lane;
  evidence.kind = leg.kind;
  evidence.status = leg.status;
  evidence.blocked_jobs = leg.blocked_jobs;
  if (leg.job) {
    add_job(*leg.job, files, options, assembly);
  } else if (folder.run && leg.status != Status::running) {
    evidence.completed = folder.run->updated;
  }
  if (!leg.job && leg.status == Status::failed && folder.jobs && !folder.jobs->empty()) {
    evidence.gaps.push_back(
        {GapKind::aside, "the run failed though none of its jobs did; only the run's page on GitHub says why"});
  }
  for (const std::string& helper : leg.failed_helpers) {
    evidence.gaps.push_back(
        {GapKind::aside, fmt::format("the job '{}' failed too, and was not read: it is no test", helper)});
  }
  Evidence finished = assembly.finish(gaps, options);
  finished.variant = variant_of(finished, options.conventions);
  if (finished.variant == k_dry_run && finished.status == Status::passed) {
    finished.status = Status::skipped;
  }
  return finished;
}

}  // namespace

std::vector<Evidence> read_run(const input::Bundle& bundle, const RunFolder& folder, const ReadOptions& options) {
  const std::vector<Leg> legs =
      legs_of(folder.run.value_or(Run()), folder.jobs.value_or(std::vector<Job>()), options.conventions);
  const auto job_of = jobs_by_file(folder, legs);
  Files files = read_files(bundle, folder, job_of, options);

  // Artifacts come first, so that a fact which the job log repeats is cited from its own file.
  std::vector<Assembly> assemblies(legs.size());
  std::map<std::string, std::vector<std::size_t>> owners_by_artifact;
  for (auto& [name, facts] : files) {
    if (job_of.contains(name)) {
      continue;
    }
    const std::string artifact(before(name, "/"));
    std::vector<std::size_t>& owners = owners_by_artifact[artifact];
    if (owners.empty()) {
      owners = owners_of(artifact, legs, files);
      if (owners.size() > 1 || (artifact != name && artifact != "logs" && artifact != "annotations")) {
        note_artifact(artifact, owners, options, assemblies);
      }
    }
    if (owners.size() == 1) {
      assemblies[owners.front()].add(std::move(facts));
    }
  }

  Gaps gaps = bundle.gaps();
  gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());
  std::vector<Evidence> all;
  all.reserve(legs.size());
  for (std::size_t index = 0; index < legs.size(); ++index) {
    all.push_back(finish_leg(legs[index], folder, files, gaps, options, assemblies[index]));
  }
  return all;
}

}  // namespace rca::read
