#pragma once

#include "diagnose/kubernetes/resources.hpp"

namespace rca::diagnose {

/// An operator, and what only its objects' status can tell. Its messages are in signatures/products/.
struct System {
  std::string_view name;
  std::string_view controller;          ///< part of the names of its deployment and pods
  std::vector<std::string_view> kinds;  ///< that the controller reconciles
  bool makes_pods = true;
  std::string_view serving_kind;     ///< for the checklist: it deploys a model
  std::string_view benchmark_kind;   ///< and it measures one
  std::string_view benchmark_label;  ///< the `app` label of the pods that measure

  /// Asked of every object. `stated` is what its conditions and events say, or null.
  std::optional<Observation> (*observe_status)(const IndexedEvidence& run, const Ages& ages, const Resource& resource,
                                               const Observation* stated) = nullptr;
  /// What follows from several objects together.
  Observations (*observe_further)(const IndexedEvidence& run, const Observations& found) = nullptr;
  bool (*has_outdated_events)(const Resource& resource) = nullptr;
};

/// In the order in which they are asked.
const std::vector<System>& systems();

System aiperf();
System dynamo();
System kueue();
System nvcre();
System ray();

}  // namespace rca::diagnose
