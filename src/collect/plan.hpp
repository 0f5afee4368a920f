#pragma once

#include "support/text.hpp"

namespace rca::collect {

struct Operator {
  Strings pods;  ///< wildcards; empty if the system has no operator
  Strings webhooks;
  Strings namespaces;
  bool optional = false;  ///< not finding it is no gap
};

/// Kubernetes itself, or something installed on it. plan.yaml explains the members.
struct System {
  std::string name;
  bool built_in = false;
  Strings workloads;
  Strings shared;
  Strings cluster;
  Operator controller;
};

/// All of plan.yaml.
std::vector<System> known_systems();

/// The systems that the cluster has, with only the resources that it serves.
std::vector<System> installed_systems(const Strings& served_resources);

}  // namespace rca::collect
