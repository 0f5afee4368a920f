#include "evidence/read.hpp"

#include "evidence/job_log.hpp"
#include "evidence/legs.hpp"
#include "evidence/log_owners.hpp"
#include "evidence/run_folder.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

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

template <typename Item>
void move_all(std::vector<Item>& from, std::vector<Item>& to) {
  std::ranges::move(from, std::back_inserter(to));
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

/// Builds one Evidence from files.
class Assembly {
 public:
  Evidence evidence;

  void add(FileFacts facts) {
    move_all(facts.steps, evidence.steps);
    move_all(facts.annotations, evidence.annotations);
    move_all(facts.logs, evidence.logs);
    move_all(facts.gaps, evidence.gaps);
    evidence.settings.merge(facts.settings);
    if (!facts.images.file.empty()) {
      evidence.images = std::move(facts.images);
    }
    m_cluster_parts.push_back(std::move(facts.cluster));
  }

  Evidence finish(const Strings& other_gaps, const ReadOptions& options) {
    evidence.cluster = merge_facts(std::move(m_cluster_parts));
    name_log_owners(evidence, options.conventions);
    evidence.gaps.insert(evidence.gaps.begin(), other_gaps.begin(), other_gaps.end());
    for (std::string& gap : evidence.gaps) {
      gap = shorten(options.redactor.clean(gap), 1000);
    }
    if (evidence.lane.guide.empty()) {
      evidence.lane.guide = evidence.images.guide;
    }
    if (!evidence.status && !evidence.steps.empty()) {
      evidence.status = status_by_steps();
    }
    if (evidence.status == Status::cancelled && ran_out_of_time()) {
      evidence.status = Status::failed;
    }
    return std::move(evidence);
  }

 private:
  std::optional<Status> status_by_steps() const {
    for (const Step& step : evidence.steps) {
      if (step.conclusion == "failure" || step.conclusion == "cancelled") {
        return status_of("completed", step.conclusion);
      }
    }
    return std::nullopt;
  }

  /// GitHub reports a job over its time limit as cancelled, like one that a person or a newer run stopped.
  bool ran_out_of_time() const {
    const auto says_so = [](const auto& line) { return contains(line.text, "exceeded the maximum execution time"); };
    return std::ranges::any_of(evidence.annotations, says_so) ||
           std::ranges::any_of(evidence.steps,
                               [&](const Step& step) { return std::ranges::any_of(step.output.lines, says_so); });
  }

  std::vector<ClusterFacts> m_cluster_parts;
};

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

std::vector<Evidence> read_folder(const bundle::Bundle& bundle, const RunFolder& folder, const ReadOptions& options) {
  const std::vector<Leg> legs = folder.is_run()
                                    ? legs_of(folder.run.value_or(bundle::Run()),
                                              folder.jobs.value_or(std::vector<bundle::Job>()), options.conventions)
                                    : std::vector<Leg>(1);
  Files files = read_files(bundle, folder, legs, options);
  Strings gaps = bundle.gaps();
  gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());
  if (!folder.is_run() && std::ranges::none_of(files, [](const auto& file) { return file.second.is_readable; })) {
    for (auto& [name, facts] : files) {
      move_all(facts.gaps, gaps);
    }
    throw Error(!gaps.empty() ? gaps.front() : files.empty() ? "it holds no file" : "it is empty, or no text");
  }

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
      } else if (folder.is_run() && artifact != name && artifact != "logs" && artifact != "annotations") {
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
    assembly.evidence.status = folder.is_run() ? std::optional(legs[index].status) : std::nullopt;
    for (const bundle::Job& job : legs[index].jobs) {
      add_job(job, legs[index], files, options, assembly);
    }
    all.push_back(assembly.finish(gaps, options));
  }
  return all;
}

}  // namespace

std::vector<Evidence> read_evidence(const bundle::Bundle& bundle, const ReadOptions& options) {
  std::vector<Evidence> all;
  for (const RunFolder& folder : find_run_folders(bundle, options.redactor)) {
    std::vector<Evidence> legs = read_folder(bundle, folder, options);
    move_all(legs, all);
  }
  return all;
}

}  // namespace rca::evidence
