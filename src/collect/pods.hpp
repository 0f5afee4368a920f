#pragma once

#include "collect/collector.hpp"

namespace rca::collect {

struct PodToSave {
  const Json* object;  ///< must outlive the tasks
  fs::path folder;
  bool tail_only = false;  ///< an operator's log is long, and mostly about other namespaces
};

/// The tasks that save POD-describe.log, POD.log and POD-previous.log. Past a limit, healthy pods are left out first.
std::vector<Task> pod_tasks(std::vector<PodToSave> pods, Collector& collector);

}  // namespace rca::collect
