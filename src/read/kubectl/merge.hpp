#pragma once

#include "model/cluster.hpp"

namespace rca::read {

/// Joins what several files said of the same objects: the fuller form wins, a table adds its status, and an event
/// that stands twice is kept once, from the earlier part. An empty namespace equals any. Objects come out sorted by
/// name; events stay in the order given. Takes time in proportion to the input.
ClusterFacts merge_facts(std::vector<ClusterFacts> parts);

}  // namespace rca::read
