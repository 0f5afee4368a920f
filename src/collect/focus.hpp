#pragma once

#include "support/json.hpp"

#include <set>
#include <string>

namespace rca::collect {

/// Whether the object is named NAME or NAME-something, is owned by NAME, or has NAME as the value of a label, which is
/// how operators mark what they made for a job or deployment.
bool belongs_to(const Json& object, const std::string& name);

/// The objects that a narrowed collection is about.
class Focus {
 public:
  void add(const Json& object);
  /// Notes that objects of this kind were narrowed.
  void exclude(const Json& object);

  /// Whether it is in focus, made something that is, or was made by something that is.
  bool is_related(const Json& object) const;
  /// False for an event of another workload or its pods. Those of claims, services and the like are kept.
  bool wants_event(const Json& event) const;

 private:
  bool leads_to_member(const std::string& name) const;

  std::set<std::string> m_names;
  std::set<std::string> m_excluded;  ///< Kind/name
};

}  // namespace rca::collect
