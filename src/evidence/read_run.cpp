#include "evidence/read_run.hpp"

#include "evidence/assembly.hpp"
#include "evidence/job_log.hpp"
#include "evidence/legs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::evidence {
namespace {

/// By name below the run folder.
using Files = std::map<std::string, FileFacts>;

std::string log_name(const bundle::Job& job) {
  return fmt::format("logs/{}.txt", job.id);
}

std::string annotations_name(const bundle::Job& job) {
  return fmt::format("annotations/{}.json", job.id);
}

/// A helper job's files are not read.
Files read_files(const bundle::Bundle& bundle, const RunFolder& folder, const std::vector<Leg>& legs,
                 const ReadOptions& options) {
  std::map<std::string, const bundle::Job*> job_of;
  for (const bundle::Job& job : folder.jobs.value_or(std::vector<bundle::Job>())) {
    job_of[log_name(job)] = job_of[annotations_name(job)] = nullptr;
  }
  for (const Leg& leg : legs) {
    for (const bundle::Job& job : leg.jobs) {
      job_of[log_name(job)] = job_of[annotations_name(job)] = &job;
    }
  }
  Strings paths;
  for (const std::string& name : folder.files) {
    if (const auto job = job_of.find(name); job == job_of.end() || job->second != nullptr) {
      paths.push_back(folder.root + name);
    }
  }
  std::vector<FileFacts> facts(paths.size());
  bundle.read_each(paths, options.threads, [&](std::size_t index, bundle::ByteSource& source) {
    const std::string name = paths[index].substr(folder.root.size());
    const auto job = job_of.find(name);
    facts[index] = read_file_facts(options.redactor.clean(name), source, job == job_of.end() ? nullptr : job->second,
                                   bundle.limits(), options);
  });
  Files files;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    files.emplace(paths[index].substr(folder.root.size()), std::move(facts[index]));
  }
  return files;
}

/// How many letters of the leg's matrix values the artifact's name holds as whole words.
std::size_t resemblance(const std::string& artifact, const Leg& leg) {
  static const Regex k_separators("[^a-z0-9]+");
  const auto as_words = [](const std::string& text) {
    return "-" + k_separators.replace_all(to_lower(text), "-") + "-";
  };
  std::size_t letters = 0;
  std::size_t missing = 0;
  for (const std::string& value : leg.matrix_values) {
    const bool is_held = contains(as_words(artifact), as_words(value));
    letters += is_held ? value.size() : 0;
    missing += is_held ? 0 : 1;
  }
  return letters * 2 + (letters > 0 && missing == 0 ? 1 : 0);
}

std::optional<std::size_t> owner_of(const std::string& artifact, const std::vector<Leg>& legs, const Files& files) {
  std::vector<std::size_t> scores;
  for (const Leg& leg : legs) {
    const bool uploaded_it = std::ranges::any_of(leg.jobs, [&](const bundle::Job& job) {
      const auto log = files.find(log_name(job));
      return log != files.end() && std::ranges::count(log->second.uploads, artifact) > 0;
    });
    scores.push_back(resemblance(artifact, leg) + (uploaded_it ? 1'000'000 : 0));
  }
  const auto best = std::ranges::max_element(scores);
  return std::ranges::count(scores, *best) == 1 ? std::optional<std::size_t>(best - scores.begin()) : std::nullopt;
}

void add_job(const bundle::Job& job, const Leg& leg, const Files& files, const ReadOptions& options,
             Assembly& assembly) {
  Evidence& evidence = assembly.evidence;
  evidence.job_ids.push_back(job.id);
  const Status status = status_of(job.status, job.conclusion);
  if (status == Status::skipped) {
    return;
  }
  evidence.job_url = evidence.job_url.empty() && status == leg.status ? job.url : evidence.job_url;
  evidence.started =
      !evidence.started || (job.started && job.started < evidence.started) ? job.started : evidence.started;
  evidence.completed = std::max(evidence.completed, job.completed);

  const auto log = files.find(log_name(job));
  if (log != files.end()) {
    assembly.add(log->second);
  }
  if (log == files.end() || !log->second.is_readable) {
    const bool is_missed = status == Status::failed || status == Status::cancelled;
    assembly.add({.steps = listed_steps(job, options),
                  .gaps = is_missed ? Strings{fmt::format("the job '{}' has no log", job.name)} : Strings()});
  }
  if (const auto annotations = files.find(annotations_name(job)); annotations != files.end()) {
    assembly.add(annotations->second);
  }
}

}  // namespace

std::vector<Evidence> read_run(const bundle::Bundle& bundle, const RunFolder& folder, const ReadOptions& options) {
  const std::vector<Leg> legs = legs_of(folder.run.value_or(bundle::Run()),
                                        folder.jobs.value_or(std::vector<bundle::Job>()), options.conventions);
  Files files = read_files(bundle, folder, legs, options);
  Strings gaps = bundle.gaps();
  gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());

  std::map<std::string, std::optional<std::size_t>> owners;
  Strings job_files;
  for (const Leg& leg : legs) {
    for (const bundle::Job& job : leg.jobs) {
      job_files.insert(job_files.end(), {log_name(job), annotations_name(job)});
    }
  }
  std::ranges::sort(job_files);
  // Artifacts come first, so that a fact which the job log repeats is cited from its own file.
  std::vector<Assembly> assemblies(legs.size());
  for (auto& [name, facts] : files) {
    if (std::ranges::binary_search(job_files, name)) {
      continue;
    }
    const std::string artifact(before(name, "/"));
    const auto [owner, is_new] = owners.try_emplace(artifact);
    if (is_new) {
      owner->second = owner_of(artifact, legs, files);
      if (!owner->second) {
        gaps.push_back(
            fmt::format("the artifact '{}' was left out: nothing says which matrix leg it belongs to", artifact));
      } else if (artifact != name && artifact != "logs" && artifact != "annotations") {
        assemblies[*owner->second].evidence.artifacts.push_back(options.redactor.clean(artifact));
      }
    }
    if (owner->second) {
      assemblies[*owner->second].add(std::move(facts));
    }
  }

  std::vector<Evidence> all;
  for (std::size_t index = 0; index < legs.size(); ++index) {
    Assembly& assembly = assemblies[index];
    assembly.evidence.run = folder.run;
    assembly.evidence.lane = legs[index].lane;
    assembly.evidence.status = legs[index].status;
    for (const bundle::Job& job : legs[index].jobs) {
      add_job(job, legs[index], files, options, assembly);
    }
    all.push_back(assembly.finish(gaps, options));
  }
  return all;
}

}  // namespace rca::evidence
