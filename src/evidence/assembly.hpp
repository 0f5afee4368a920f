#pragma once

#include "evidence/file_facts.hpp"

namespace rca::evidence {

/// Builds one Evidence from files.
class Assembly {
 public:
  Evidence evidence;

  void add(FileFacts facts);
  /// `other_gaps` are those that belong to no one file.
  Evidence finish(const Strings& other_gaps, const ReadOptions& options);

 private:
  std::vector<ClusterFacts> m_cluster_parts;
};

}  // namespace rca::evidence
