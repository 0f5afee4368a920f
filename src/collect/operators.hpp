#pragma once

#include "collect/collector.hpp"
#include "collect/plan.hpp"

namespace rca::collect {

/// A namespace in which operators run, with wildcards for what is theirs.
struct OperatorSite {
  std::string ns;
  Strings pods;
  Strings webhooks;
};

/// Looks through all namespaces, or where that is denied through `own` and each operator's usual ones. An operator that
/// is not found is a gap.
std::vector<OperatorSite> find_operators(const std::vector<System>& systems, const Strings& own, Collector& collector);

}  // namespace rca::collect
