#include "read/kubectl/block.hpp"

namespace rca::read::kubectl {
namespace {

// Each kind, with its short names after slashes.
constexpr std::string_view k_kinds =
    "Pod/po Node/no Event/ev Namespace/ns Service/svc Endpoints/ep EndpointSlice ServiceAccount/sa Secret ConfigMap/cm "
    "PersistentVolumeClaim/pvc PersistentVolume/pv StorageClass/sc ResourceQuota/quota LimitRange/limits "
    "Deployment/deploy ReplicaSet/rs StatefulSet/sts DaemonSet/ds Job CronJob/cj HorizontalPodAutoscaler/hpa "
    "PodDisruptionBudget/pdb Ingress/ing Lease ResourceClaim Gateway/gtw GatewayClass/gc HTTPRoute InferencePool "
    "LeaderWorkerSet/lws JobSet/js Workload/wl LocalQueue/lq ClusterQueue/cq ResourceFlavor/rf AdmissionCheck Cohort "
    "ProvisioningRequest RayCluster RayJob RayService PyTorchJob MPIJob TrainJob PodGroup PodClique PodCliqueSet "
    "DynamoGraphDeployment/dgd DynamoComponentDeployment/dcd DynamoGraphDeploymentRequest/dgdr AIPerfJob/apj "
    "Certification Workflow BandwidthMeasurement GoodputMeasurement VariantAutoscaling/va";

StringMap kinds_by_name() {
  StringMap kinds;
  for (const std::string_view entry : split_words(k_kinds)) {
    const std::string kind(before(entry, "/"));
    kinds[to_lower(kind) + (kind.ends_with('s') ? "es" : "s")] = kind;
    for (const std::string_view name : split(entry, '/')) {
      kinds[to_lower(name)] = kind;
    }
  }
  return kinds;
}

}  // namespace

std::string known_kind(std::string_view word) {
  static const StringMap k_by_name = kinds_by_name();
  const auto found = k_by_name.find(to_lower(before(word, ".")));
  return found == k_by_name.end() ? "" : found->second;
}

std::string kind_name(std::string_view word) {
  const std::string kind = known_kind(word);
  return kind.empty() ? to_lower(before(word, ".")) : kind;
}

}  // namespace rca::read::kubectl
