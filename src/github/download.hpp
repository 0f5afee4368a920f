#pragma once

#include "github/client.hpp"
#include "input/bundle.hpp"

#include <set>

namespace rca::github {

struct DownloadPlan {
  std::vector<std::int64_t> job_logs;  ///< job ids; a job whose log can't be had gets its annotations fetched instead
  std::vector<std::int64_t> annotations;  ///< job ids whose annotations are wanted in any case
  Strings artifacts;                      ///< wildcards for their names; with none, artifacts are not even listed
  Limits limits;
};

/// One attempt's evidence in a temporary folder, which goes with this object.
class Download {
 public:
  /// With exactly the names that its run folder would have, and the gaps.
  const input::Bundle& bundle() const { return m_bundle; }
  const Gaps& gaps() const { return m_bundle.gaps(); }
  /// The attempt's artifacts that the plan's wildcards left out. Those that may explain a failure are a gap too.
  const Strings& skipped_artifacts() const { return m_skipped_artifacts; }

  /// Adds the annotations of those jobs that were not asked before. True if the bundle gained any.
  bool add_annotations(Client& client, const std::vector<std::int64_t>& job_ids);

  /// Writes the run folder, whole or not at all, and returns its gaps. Throws UsageError if the folder holds anything.
  Strings save(const fs::path& folder) const;

 private:
  friend Download download_attempt(Client& client, const Attempt& attempt, const DownloadPlan& plan);
  Download(const Attempt& attempt, const Limits& limits);

  std::string m_repository;
  std::unique_ptr<TempDir> m_folder;
  input::Bundle m_bundle;
  Strings m_skipped_artifacts;
  std::set<std::int64_t> m_annotated;
};

/// Fetches the plan's parts side by side. Whatever GitHub or the network does, an exhausted budget included, becomes
/// a gap; it throws Error only if the temporary folder can't be written.
Download download_attempt(Client& client, const Attempt& attempt, const DownloadPlan& plan);

/// Throws the UsageError that Download::save would, before anything is fetched.
void check_free_for_saving(const fs::path& folder);

/// Those that were made during this attempt: the newest of each name, by name.
std::vector<Artifact> artifacts_of_attempt(const std::vector<Artifact>& all, const Run& run,
                                           const std::vector<Job>& jobs);

}  // namespace rca::github
