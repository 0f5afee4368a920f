#include "collect/focus.hpp"

#include "collect/collector.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rca::collect {

bool belongs_to(const Json& object, const std::string& name) {
  return object_name(object) == name || object_name(object).starts_with(name + "-") ||
         std::ranges::any_of(json_at(object, "metadata.labels"), [&](const Json& value) { return value == name; }) ||
         std::ranges::any_of(json_array(object, "metadata.ownerReferences"),
                             [&](const Json& owner) { return json_string(owner, "name") == name; });
}

void Focus::add(const Json& object) {
  m_names.insert(object_name(object));
}

void Focus::exclude(const Json& object) {
  m_excluded.insert(json_string(object, "kind") + "/" + object_name(object));
}

// A controller names what it makes after itself.
bool Focus::leads_to_member(const std::string& name) const {
  const auto made = m_names.lower_bound(name + "-");
  return m_names.contains(name) || (made != m_names.end() && made->starts_with(name + "-"));
}

bool Focus::is_related(const Json& object) const {
  return leads_to_member(object_name(object)) ||
         std::ranges::any_of(json_array(object, "metadata.ownerReferences"),
                             [&](const Json& owner) { return leads_to_member(json_string(owner, "name")); });
}

bool Focus::wants_event(const Json& event) const {
  const std::string kind = json_string(event, "involvedObject.kind");
  const std::string name = json_string(event, "involvedObject.name");
  if (m_excluded.contains(kind + "/" + name)) {
    return false;
  }
  // A pod that is gone may have been the first to fail.
  return kind != "Pod" || m_names.contains(name) || m_names.contains(name.substr(0, name.rfind('-')));
}

}  // namespace rca::collect
