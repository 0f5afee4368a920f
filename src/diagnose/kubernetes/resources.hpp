#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"

// Questions to the objects that are neither pods nor nodes.
namespace rca::diagnose {

using Resources = std::vector<const Resource*>;

/// In any namespace. With a group, only those whose API version is known and in it.
Resources resources_of(const IndexedEvidence& run, std::string_view kind, std::string_view group = {});

/// The first of these fields that has a value, or an empty one.
const Field& field_of(const Resource& resource, std::initializer_list<std::string_view> paths);
const std::string& text_of(const Resource& resource, std::string_view path);
std::optional<double> number_of(const Resource& resource, std::string_view path);
/// The fields whose paths start and end so.
std::vector<const Field*> fields_like(const Resource& resource, std::string_view start, std::string_view end = {});

/// Its own, then those that its phase and its row in a table stand for.
std::vector<Condition> conditions_of(const Resource& resource);
/// The condition of this type, if it is True.
const Condition* true_condition(const Resource& resource, std::string_view type);
bool reports_success(const std::vector<Condition>& conditions);
bool has_status(const Resource& resource);

/// For Endpoints or an EndpointSlice. Empty where its form does not show addresses.
std::optional<bool> has_ready_address(const Resource& endpoints);
/// The Services that have this word in their name and no Ready address, each with one of its lists of endpoints.
std::map<std::string, const Resource*> services_without_endpoints(const IndexedEvidence& run, std::string_view word);

/// An observation from a structured analyser, which cites the field or else the object's name.
Observation observed_in(const IndexedEvidence& run, const Resource& resource, std::string_view id, Ending ending,
                        Captures captures = {}, const Field& shown_by = {});

/// A table gives an object's age, and a run's end or a bundle's time nearly does;
/// otherwise the newest time in the evidence gives only the least that it can be.
class Ages {
 public:
  explicit Ages(const IndexedEvidence& run);

  Seconds at_least(const Resource& resource) const;
  /// Only if that is known.
  bool is_within(const Resource& resource, Seconds limit) const;

 private:
  std::optional<Seconds> age(const Resource& resource) const;

  std::optional<Time> m_newest;
  std::optional<Time> m_now;
  bool m_is_exact = false;
};

}  // namespace rca::diagnose
