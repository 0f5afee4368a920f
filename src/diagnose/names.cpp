#include "diagnose/names.hpp"

#include "diagnose/kubernetes/pod_stage.hpp"
#include "support/regex.hpp"

namespace rca::diagnose {

void Names::add(std::string_view text) {
  static const Regex k_name("[a-z0-9][a-z0-9-]*[a-z0-9]");
  for (const Groups& name : k_name.search_all(text)) {
    m_names.emplace(name.front());
  }
}

bool Names::holds(const Observation& seen) const {
  if (seen.pod != nullptr && (holds(seen.pod->name) || holds(workload_of(*seen.pod)))) {
    return true;
  }
  return seen.subject.kind == Subject::Kind::object && holds(seen.subject.name);
}

}  // namespace rca::diagnose
