#pragma once

#include "diagnose/observation.hpp"

#include <set>

namespace rca::diagnose {

/// The words of a text that could name a Kubernetes object, a host or a namespace.
class Names {
 public:
  Names() = default;
  explicit Names(std::string_view text) { add(text); }

  void add(std::string_view text);
  bool holds(std::string_view name) const { return m_names.contains(name); }
  /// Whether its object is named, or its pod, or the workload or Service that the pod is named after.
  bool holds(const Observation& seen) const;

 private:
  std::set<std::string, std::less<>> m_names;
};

}  // namespace rca::diagnose
