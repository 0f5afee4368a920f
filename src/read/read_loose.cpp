#include "read/read_loose.hpp"

#include "read/actions/job_log.hpp"
#include "read/assembly.hpp"
#include "read/readers.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <utility>

namespace rca::read {
namespace {

using LooseFiles = std::map<std::string, FileFacts>;

struct LooseJob {
  std::string file;
  FileFacts facts;
  std::vector<FileFacts> other_files;

  bool has_failed() const { return std::ranges::any_of(facts.steps, went_wrong); }
};

/// GitHub's archive of a run's logs has NUMBER_JOB.txt for a job, and JOB/NUMBER_STEP.txt for each of its steps.
struct NumberedFile {
  std::string folder;  ///< "" or "path/"
  std::int64_t number = 0;
  std::string title;
};

std::string_view folder_of_file(std::string_view name) {
  return name.substr(0, name.size() - last_part(name, '/').size());
}

std::optional<NumberedFile> numbered_file(std::string_view name) {
  static const Regex k_numbered(R"(^(-?\d+)_(.+)\.txt$)");
  const auto parts = k_numbered.search(last_part(name, '/'));
  if (!parts) {
    return std::nullopt;
  }
  return NumberedFile{std::string(folder_of_file(name)), parse_integer((*parts)[1]).value_or(0),
                      std::string((*parts)[2])};
}

/// Makes one job of its steps' files, which are in order.
FileFacts join_step_files(std::vector<std::pair<NumberedFile, FileFacts>> files, const ReadOptions& options) {
  FileFacts job;
  for (auto& [file, facts] : files) {
    for (Step& step : std::exchange(facts.steps, {})) {
      if (!step.output.lines.empty()) {
        step.name = options.redactor.clean(file.title);
        step.role = role_of_step(step.name, options.conventions);
        job.steps.push_back(std::move(step));
      }
    }
    if (job.job.empty()) {
      job.job = facts.job;
    }
    job.reaches_job_end = job.reaches_job_end || facts.reaches_job_end;
    job.more_jobs.push_back(std::move(facts));
  }
  keep_one_failure(job.steps);
  return job;
}

/// Takes the archive's folders of steps out of the files. They count only for a job whose own file is missing.
std::vector<LooseJob> take_step_folders(LooseFiles& files, const ReadOptions& options) {
  std::map<std::string, bool> has_own_file;
  for (const auto& [name, facts] : files) {
    const std::string_view file = last_part(name, '/');
    if (!facts.steps.empty() && (file == "1_Set up job.txt" || file == "system.txt")) {
      has_own_file.emplace(folder_of_file(name), false);
    }
  }
  for (const auto& [name, facts] : files) {
    if (const auto file = numbered_file(name); file && !facts.steps.empty()) {
      if (const auto folder = has_own_file.find(file->folder + file->title + "/"); folder != has_own_file.end()) {
        folder->second = true;
      }
    }
  }
  std::vector<LooseJob> jobs;
  for (const auto& [folder, is_repeated] : has_own_file) {
    std::vector<std::pair<NumberedFile, FileFacts>> steps;
    for (auto it = files.lower_bound(folder); it != files.end() && it->first.starts_with(folder);) {
      const auto file =
          it->first == folder + "system.txt" ? NumberedFile{folder, 0, "Set up job"} : numbered_file(it->first);
      if (file && file->folder == folder) {
        steps.emplace_back(*file, std::move(it->second));
        it = files.erase(it);
      } else {
        ++it;
      }
    }
    if (!is_repeated) {
      std::ranges::stable_sort(steps, {}, [](const auto& it) { return it.first.number; });
      jobs.push_back({folder, join_step_files(std::move(steps), options)});
    }
  }
  return jobs;
}

/// Takes all job logs out of the files.
std::vector<LooseJob> take_jobs(LooseFiles& files, const ReadOptions& options) {
  std::vector<LooseJob> jobs = take_step_folders(files, options);
  for (auto it = files.begin(); it != files.end();) {
    if (it->second.steps.empty()) {
      ++it;
      continue;
    }
    std::vector<FileFacts> more = std::exchange(it->second.more_jobs, {});
    jobs.push_back({it->first, std::move(it->second)});
    for (FileFacts& facts : more) {
      jobs.push_back({it->first, std::move(facts)});
    }
    it = files.erase(it);
  }
  return jobs;
}

/// The job whose log is nearest to the file, and of those the one that failed. Null if several are alike.
LooseJob* job_of_file(std::string_view name, std::vector<LooseJob>& jobs) {
  const auto nearness = [&](const LooseJob& job) {
    const std::string_view shared{name.begin(), std::ranges::mismatch(name, job.file).in1};
    return std::pair(folder_of_file(shared).size(), job.has_failed());
  };
  const auto best = std::ranges::max_element(jobs, {}, nearness);
  return best != jobs.end() && std::ranges::count(jobs, nearness(*best), nearness) == 1 ? &*best : nullptr;
}

Evidence assemble_job(LooseJob job, bool is_one_of_several, const Gaps& gaps, const ReadOptions& options) {
  const std::string file = options.redactor.clean(job.file);
  Assembly assembly;
  assembly.evidence.job = job.facts.job.empty() && is_one_of_several ? file : job.facts.job;
  if (!job.has_failed() && !job.facts.reaches_job_end) {
    job.facts.gaps.push_back(file + ": the log stops before the job's end, so it does not show how the job ended");
  }
  // A fact that the job log repeats is cited from its own file.
  for (FileFacts& facts : job.other_files) {
    assembly.add(std::move(facts));
  }
  assembly.add(std::move(job.facts));
  return assembly.finish(gaps, options);
}

bool shows_nothing(const Evidence& evidence) {
  const ClusterFacts& cluster = evidence.cluster;
  return evidence.logs.empty() && evidence.tests.empty() && evidence.node_logs.empty() &&
         evidence.annotations.empty() && evidence.images.file.empty() && cluster.pods.empty() &&
         cluster.events.empty() && cluster.nodes.empty() && cluster.resources.empty() && cluster.empty_lists.empty();
}

}  // namespace

std::vector<Evidence> read_loose_files(const input::Bundle& bundle, const RunFolder& folder,
                                       const ReadOptions& options) {
  const std::vector<Origin> origins = origins_of(folder.files);
  std::vector<FileFacts> read(folder.files.size());
  bundle.read_each(folder.files, options.threads, [&](std::size_t index, input::ByteSource& source) {
    read[index] = read_file_facts(options.redactor.clean(folder.files[index]), origins[index], source, nullptr,
                                  bundle.limits(), options);
  });
  Gaps gaps = bundle.gaps();
  gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());
  if (std::ranges::none_of(read, &FileFacts::is_readable)) {
    Strings reasons = sentences_of(gaps);
    for (const FileFacts& facts : read) {
      reasons.insert(reasons.end(), facts.gaps.begin(), facts.gaps.end());
    }
    throw Error(!reasons.empty() ? reasons.front() : read.empty() ? "it holds no file" : "it is empty, or no text");
  }
  LooseFiles files;
  for (std::size_t index = 0; index < read.size(); ++index) {
    files.emplace(folder.files[index], std::move(read[index]));
  }

  std::vector<LooseJob> jobs = take_jobs(files, options);
  Assembly rest;
  for (auto& [name, facts] : files) {
    if (LooseJob* job = job_of_file(name, jobs)) {
      job->other_files.push_back(std::move(facts));
    } else {
      rest.add(std::move(facts));
    }
  }
  const bool has_own_gaps = !rest.evidence.gaps.empty();
  std::vector<Evidence> all;
  all.reserve(jobs.size() + 1);
  for (LooseJob& job : jobs) {
    all.push_back(assemble_job(std::move(job), jobs.size() > 1, gaps, options));
  }
  Evidence others = rest.finish(gaps, options);
  if (jobs.empty() && shows_nothing(others) && others.gaps.empty()) {
    others.gaps.push_back(
        {GapKind::absent, "no file holds a log or kubectl's output; manifests, scripts, pages and data are not read"});
  }
  if (jobs.empty() || has_own_gaps || !shows_nothing(others)) {
    all.push_back(std::move(others));
  }
  return all;
}

}  // namespace rca::read
