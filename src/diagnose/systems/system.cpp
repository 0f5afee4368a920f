#include "diagnose/systems/system.hpp"

namespace rca::diagnose {

const std::vector<System>& systems() {
  static const std::vector<System> k_systems = {
      kueue(),
      dynamo(),
      ray(),
      {"Kubeflow Training", "training-operator", {"PyTorchJob"}},
      {"Kubeflow Trainer", "trainer-controller-manager", {"TrainJob"}},
      {"JobSet", "jobset-controller", {"JobSet"}},
      {.name = "LeaderWorkerSet",
       .controller = "lws-controller-manager",
       .kinds = {"LeaderWorkerSet"},
       .serving_kind = "LeaderWorkerSet"},
      aiperf(),
      nvcre(),
  };
  return k_systems;
}

}  // namespace rca::diagnose
