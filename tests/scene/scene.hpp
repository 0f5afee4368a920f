#pragma once

#include "sync/context.hpp"

#include <map>

namespace rca::test {

/// With the built-in config and signatures.
const sync::Context& default_context();

/// A pod with one container, as `kubectl describe` would print it.
struct DescribedPod {
  std::string name = "decode-7c9f8d6b54-x2k7q";
  std::string phase = "Running";
  std::string node = "gpu-1";  ///< "" for a pod that is not scheduled, which then has no state
  std::string header;          ///< more top-level lines, such as "Reason: Evicted"
  std::string state = "Running";
  std::string reason;
  std::string last_reason;  ///< with `exit_code`, gives it a last state
  int exit_code = 1;
  int ran_seconds = 40;
  int restarts = 0;
  bool ready = false;
  bool is_init = false;
  std::string image = "ghcr.io/example/server:v1";
  std::string details;  ///< more lines of the container, such as probes and limits
  Strings events;       ///< oldest first, each "Type|Reason|Age|Message"

  std::string text() const;
};

DescribedPod ready_pod(std::string name);
DescribedPod crashing_pod(std::string name = DescribedPod().name);
DescribedPod unscheduled_pod(const std::string& tally);

/// A step of a composed job.
struct ComposedStep {
  std::string name;
  std::string output;
  std::string conclusion = "success";
  std::string script = "./step.sh";
};

/// Composed evidence: loose files, or with a job a run folder.
class Scene {
 public:
  Scene& file(std::string name, std::string text);
  Scene& pod(const DescribedPod& pod, const std::string& log = "");
  /// Each step takes a minute. The job ends as its first step that did not succeed.
  Scene& job(const std::vector<ComposedStep>& steps, const std::string& name = "nightly / e2e");
  /// A job whose wait for pods timed out.
  Scene& failed_wait();
  Scene& annotation(const std::string& message);

  const std::map<std::string, std::string>& files() const { return m_files; }
  std::vector<Result> results(unsigned threads = 1) const;
  Diagnosis diagnosis() const;
  /// With an empty category where there is none.
  Finding cause() const;

 private:
  std::map<std::string, std::string> m_files;
  Strings m_jobs;
};

}  // namespace rca::test
