#pragma once

#include "diagnosis/case.hpp"

namespace rca::diagnosis {

/// Where a pod is stuck, in the order in which it would pass them.
enum class Stage { admission, scheduling, volumes, sandbox, pulling, image, create, init, crashed, unready, healthy };

/// Within this time of its creation, nothing is amiss with a pod or an object that is not up yet.
constexpr Seconds k_usual_start(120);

using Events = std::vector<const evidence::Event*>;

/// A pod that is not healthy, and the container that holds it back.
struct Trouble {
  const evidence::Pod* pod = nullptr;
  const evidence::Container* container = nullptr;  ///< null where the evidence shows none
  Stage stage = Stage::healthy;
  Events events;  ///< the pod's, oldest first
};

/// By its state, else by its row in a table, else by its events. None for a healthy pod.
std::vector<Trouble> troubles_of(const evidence::Pod& pod, const Events& events);

/// The newest event with this reason whose message holds the words, or null.
const evidence::Event* last_event(const Events& events, std::string_view reason, std::string_view words = {});

/// The pull that began and never ended, or null.
const evidence::Event* unfinished_pull(const Events& events);

/// Whether a container has ended badly, or has ended and been started again.
const evidence::ContainerState* last_ending(const evidence::Container& container);

/// Whether it is known to be within its usual start.
bool is_young(const evidence::Pod& pod, const Events& events);

/// The name that the pods of one Deployment, StatefulSet or Job share.
std::string workload_of(const evidence::Pod& pod);

}  // namespace rca::diagnosis
