#pragma once

#include "read/file_facts.hpp"

namespace rca::read {

/// Builds one Evidence from files.
class Assembly {
 public:
  Evidence evidence;

  void add(FileFacts facts);
  /// `other_gaps` are those that belong to no one file.
  Evidence finish(const Gaps& other_gaps, const ReadOptions& options);

 private:
  std::vector<ClusterFacts> m_cluster_parts;
};

}  // namespace rca::read
