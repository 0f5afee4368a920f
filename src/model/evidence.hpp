#pragma once

#include "model/cluster.hpp"
#include "model/excerpt.hpp"
#include "model/gap.hpp"
#include "model/lane.hpp"
#include "model/run.hpp"
#include "model/status.hpp"
#include "model/test.hpp"

namespace rca {

enum class StepRole { other, setup, gpu_check, deploy, wait, test, benchmark, diagnostics, cleanup };
constexpr std::array<std::string_view, 9> names_of(StepRole /*tag*/) {
  return {"other", "setup", "gpu_check", "deploy", "wait", "test", "benchmark", "diagnostics", "cleanup"};
}

/// It comes before anything is expected to be up.
constexpr bool prepares(StepRole role) {
  return role == StepRole::setup || role == StepRole::gpu_check || role == StepRole::deploy;
}

/// It only looks at, or takes down, what the steps before it did.
constexpr bool is_afterwards(StepRole role) {
  return role == StepRole::diagnostics || role == StepRole::cleanup;
}

constexpr bool expects_pods(StepRole role) {
  return role != StepRole::other && role != StepRole::setup && role != StepRole::gpu_check;
}

/// A container's log, a node's, or one whose owner is not known.
struct Log {
  std::string file;
  std::string pod;
  std::string container;  ///< "" if the file holds all of the pod's containers
  bool previous = false;  ///< of the container's last, ended run
  Excerpt excerpt;
  std::string ns;    ///< of its pod; "" if it is not known
  std::string node;  ///< of a node's own log; "" if it is not known
};

struct Step {
  std::string name;
  StepRole role = StepRole::other;
  std::string conclusion;
  std::optional<Time> started;
  std::optional<Time> completed;
  int retries = 0;   ///< how often the step tried again by itself
  std::string file;  ///< the job log; "" if it is missing
  Excerpt output;    ///< without the echoed script, kubectl's output and pods' logs
};

/// The images that the guide names, from image-metadata.json.
struct ImageMetadata {
  std::string file;  ///< "" if there is none
  std::string guide;
  StringMap overrides;  ///< workflow input to its value
  StringMap tags;       ///< image name, without registry, to tag
};

/// All that is known of one leg of one attempt, or of a set of loose files. Small, printable and redacted.
struct Evidence {
  std::optional<Run> run;
  Lane lane;
  LegKind kind = LegKind::test;
  std::string variant;  ///< "" for a run that counts for its lane
  /// From the API or the job log. Empty for loose files, whose content has to tell. A job over its time limit is
  /// `failed` once its annotation or log says so.
  std::optional<Status> status;
  std::vector<std::int64_t> job_ids;  ///< the leg's job, if it has one
  std::string job;                    ///< the name of the job that the status is of; "" if none is known
  std::string job_url;
  Strings blocked_jobs;  ///< the test jobs that did not start after this one failed
  std::optional<Time> started;
  std::optional<Time> completed;

  std::vector<Step> steps;
  StringMap settings;  ///< the steps' `env:` and `with:` values, by upper-case name
  StringMap inputs;    ///< of the reusable workflow, from the log's `Inputs` group, by upper-case name
  std::vector<Citation> annotations;
  std::vector<Log> logs;
  /// The journal, the kubelet and the runtime, which say nothing of a process having failed.
  std::vector<Log> node_logs;
  std::vector<TestRun> tests;
  ClusterFacts cluster;
  ImageMetadata images;
  StringMap source_commits;  ///< of the repositories that the job cloned, by name
  Strings artifacts;         ///< those that were read
  Gaps gaps;
};

}  // namespace rca
