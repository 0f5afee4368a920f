#pragma once

#include "report/words.hpp"

// The pod, event and node tables, as every format shows them.
namespace rca::report {

struct PodRow {
  const Pod* pod = nullptr;
  std::string status;
  int restarts = 0;  ///< of init and app containers together
  std::vector<const PodProblem*> problems;
};

struct NodeRow {
  const Node* node = nullptr;
  std::optional<bool> ready;
  std::string gpu_resource;  ///< such as nvidia.com/gpu; "" if it has no accelerator
  Strings pressure;

  bool has_problem() const { return ready == false || !pressure.empty() || node->unschedulable; }
};

struct ClusterCounts {
  std::int64_t pods = 0;
  std::int64_t running = 0;
  std::int64_t with_problems = 0;
  std::int64_t warning_events = 0;
  Strings nodes_under_pressure;
};

/// It points into the result. Pods and nodes with problems come first, and the newest events.
struct ClusterView {
  std::vector<PodRow> pods;
  std::vector<const Event*> events;  ///< 15 warnings, or when verbose 30 of any type
  std::vector<NodeRow> nodes;
  ClusterCounts counts;
};

ClusterView view_cluster(const Result& result, bool verbose);

struct ImageRow {
  std::string image;
  std::string digest;
  std::string source;  ///< "pod", "override" or "guide"
};

/// The images that pods ran, then the workflow's overrides, then those that the guide names.
std::vector<ImageRow> images_of(const Evidence& evidence);

}  // namespace rca::report
