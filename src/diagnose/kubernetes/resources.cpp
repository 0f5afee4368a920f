#include "diagnose/kubernetes/resources.hpp"

#include "support/regex.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

std::optional<Condition> condition_in_columns(const Resource& resource) {
  const Field& ready = field_of(resource, {"columns.READY"});
  if (ready.value == "True" || ready.value == "False") {
    return Condition{.type = "Ready", .status = ready.value, .at = ready.at};
  }
  if (const Field& status = field_of(resource, {"columns.STATUS"}); resource.kind == "Job" && !status.value.empty()) {
    return Condition{.type = status.value, .status = "True", .at = status.at};
  }
  if (const Field& state = field_of(resource, {"columns.STATE"}); state.value == "Suspended") {
    return Condition{.type = state.value, .status = "True", .at = state.at};
  }
  if (resource.kind == "Workload" && resource.fields.contains("columns.QUEUE") &&
      text_of(resource, "columns.FINISHED") != "True") {
    const bool has_quota = !field_of(resource, {"columns.RESERVED IN", "columns.ADMITTED BY"}).value.empty();
    return Condition{.type = "QuotaReserved", .status = has_quota ? "True" : "False", .at = resource.at};
  }
  return std::nullopt;
}

std::string service_behind(const Resource& endpoints) {
  const std::string labelled = value_at(endpoints.labels, "kubernetes.io/service-name");
  return endpoints.kind == "Endpoints" ? endpoints.name
         : labelled.empty()            ? endpoints.name.substr(0, endpoints.name.rfind('-'))
                                       : labelled;
}

}  // namespace

Resources resources_of(const IndexedEvidence& run, std::string_view kind, std::string_view group) {
  Resources found;
  for (const Resource& resource : run.evidence.cluster.resources) {
    if (resource.kind == kind && (group.empty() || before(resource.api_version, "/") == group)) {
      found.push_back(&resource);
    }
  }
  return found;
}

const Field& field_of(const Resource& resource, std::initializer_list<std::string_view> paths) {
  static const Field k_none;
  for (const std::string_view path : paths) {
    const auto found = resource.fields.find(std::string(path));
    if (found != resource.fields.end() && !found->second.value.empty()) {
      return found->second;
    }
  }
  return k_none;
}

const std::string& text_of(const Resource& resource, std::string_view path) {
  return field_of(resource, {path}).value;
}

std::optional<double> number_of(const Resource& resource, std::string_view path) {
  return parse_quantity(text_of(resource, path));
}

std::vector<const Field*> fields_like(const Resource& resource, std::string_view start, std::string_view end) {
  std::vector<const Field*> found;
  for (auto it = resource.fields.lower_bound(std::string(start));
       it != resource.fields.end() && it->first.starts_with(start); ++it) {
    if (it->first.ends_with(end)) {
      found.push_back(&it->second);
    }
  }
  return found;
}

std::vector<Condition> conditions_of(const Resource& resource) {
  std::vector<Condition> conditions = resource.conditions;
  if (std::optional<Condition> listed = conditions.empty() ? condition_in_columns(resource) : std::nullopt) {
    conditions.push_back(std::move(*listed));
  }
  if (const Field& phase = field_of(resource, {"status.phase", "status.state", "status.jobStatus"});
      !phase.value.empty()) {
    const Field& message = field_of(resource, {"status.message", "status.error", "status.reason"});
    conditions.push_back({.type = "Phase",
                          .status = phase.value,
                          .message = message.value,
                          .at = message.value.empty() ? phase.at : message.at});
  }
  return conditions;
}

const Condition* true_condition(const Resource& resource, std::string_view type) {
  const auto found = std::ranges::find(resource.conditions, type, &Condition::type);
  return found != resource.conditions.end() && found->status == "True" ? &*found : nullptr;
}

bool reports_success(const std::vector<Condition>& conditions) {
  static const Regex k_well(
      "(?i)(?:Ready|Available|Succeeded|Completed?|Admitted|Programmed)=True|Phase=(?:Bound|Ready|Succe.*|Completed)");
  return std::ranges::any_of(conditions,
                             [](const Condition& it) { return k_well.matches_all_of(it.type + "=" + it.status); });
}

bool has_status(const Resource& resource) {
  return !resource.conditions.empty() || !fields_like(resource, "status.").empty();
}

std::optional<bool> has_ready_address(const Resource& endpoints) {
  if (endpoints.api_version.empty()) {
    return endpoints.fields.contains("columns.ENDPOINTS")
               ? std::optional(!text_of(endpoints, "columns.ENDPOINTS").empty())
               : std::nullopt;
  }
  const auto unready = std::ranges::count(fields_like(endpoints, "endpoints.", ".conditions.ready"), "false",
                                          [](const Field* field) { return field->value; });
  return !fields_like(endpoints, "subsets.", ".addresses.0.ip").empty() ||
         std::ssize(fields_like(endpoints, "endpoints.", ".addresses.0")) > unready;
}

std::map<std::string, const Resource*> services_without_endpoints(const IndexedEvidence& run, std::string_view word) {
  std::map<std::string, const Resource*> empty;
  std::set<std::string> served;
  for (const char* kind : {"Endpoints", "EndpointSlice"}) {
    for (const Resource* endpoints : resources_of(run, kind)) {
      const std::optional<bool> is_served = has_ready_address(*endpoints);
      if (is_served == true) {
        served.insert(service_behind(*endpoints));
      } else if (is_served == false && contains(endpoints->name, word)) {
        empty.emplace(service_behind(*endpoints), endpoints);
      }
    }
  }
  std::erase_if(empty, [&](const auto& service) { return served.contains(service.first); });
  return empty;
}

Observation observed_in(const IndexedEvidence& run, const Resource& resource, std::string_view id, Ending ending,
                        Captures captures, const Field& shown_by) {
  Observation seen = run.analysed(id, ending, std::move(captures));
  seen.captures.merge(Captures{{"kind", resource.kind}, {"name", resource.name}, {"namespace", resource.ns}});
  seen.subject = {Subject::Kind::object, resource.name, resource.ns, resource.kind};
  seen.cite(shown_by.at.empty() ? resource.at : shown_by.at);
  return seen;
}

Ages::Ages(const IndexedEvidence& run)
    : m_newest(run.failed_step == nullptr ? run.evidence.completed : run.failed_step->completed),
      m_now(run.evidence.status ? std::nullopt : run.now),
      m_is_exact(m_newest.has_value()) {
  for (const Resource& resource : run.evidence.cluster.resources) {
    m_is_exact = m_is_exact || resource.kind == "Collection";
    for (const char* path : {"metadata.creationTimestamp", "status.startTime", "status.lastUpdateTime"}) {
      m_newest = std::max(m_newest, parse_time(text_of(resource, path)));
    }
    for (const Condition& condition : resource.conditions) {
      m_newest = std::max(m_newest, condition.changed);
    }
  }
  for (const Pod& pod : run.evidence.cluster.pods) {
    m_newest = std::max(m_newest, pod.started);
  }
}

std::optional<Seconds> Ages::age(const Resource& resource) const {
  if (const std::optional<Seconds> listed = parse_duration(text_of(resource, "columns.AGE"))) {
    return listed;
  }
  const auto began = parse_time(field_of(resource, {"status.startTime", "metadata.creationTimestamp"}).value);
  return began && m_newest ? std::optional(*m_newest - *began) : std::nullopt;
}

Seconds Ages::at_least(const Resource& resource) const {
  return age(resource).value_or(Seconds(0));
}

bool Ages::is_within(const Resource& resource, Seconds limit) const {
  constexpr Seconds k_clock_skew(600);
  const auto created = parse_time(text_of(resource, "metadata.creationTimestamp"));
  if (created && m_now && *m_now - *created <= limit && *created - *m_now <= k_clock_skew) {
    return true;
  }
  return (m_is_exact || resource.fields.contains("columns.AGE")) && age(resource).value_or(Seconds::max()) <= limit;
}

}  // namespace rca::diagnose
