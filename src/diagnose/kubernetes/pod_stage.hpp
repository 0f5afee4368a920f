#pragma once

#include "diagnose/indexed_evidence.hpp"

namespace rca::diagnose {

/// Where a pod is stuck, in the order in which it would pass them.
enum class Stage { admission, scheduling, volumes, sandbox, pulling, image, create, init, crashed, unready, healthy };

/// Within this time of its creation, nothing is amiss with a pod or an object that is not up yet.
constexpr Seconds k_usual_start(120);

using Events = std::vector<const Event*>;

/// A pod that is not healthy, and the container that holds it back.
struct StuckPod {
  const Pod* pod = nullptr;
  const Container* container = nullptr;  ///< null where the evidence shows none
  Stage stage = Stage::healthy;
  Events events;  ///< the pod's, oldest first
};

/// By its state, else by its row in a table, else by its events. None for a healthy pod.
std::vector<StuckPod> stuck_containers_of(const Pod& pod, const Events& events);

/// The newest event with this reason whose message holds the words, or null.
const Event* last_event(const Events& events, std::string_view reason, std::string_view words = {});

/// The pull that began and never ended, or null.
const Event* unfinished_pull(const Events& events);

/// Whether a container has ended badly, or has ended and been started again.
const ContainerState* last_ending(const Container& container);

/// Whether it is known to be within its usual start.
bool is_young(const Pod& pod, const Events& events);

/// The name that the pods of one Deployment, StatefulSet or Job share.
std::string workload_of(const Pod& pod);

}  // namespace rca::diagnose
