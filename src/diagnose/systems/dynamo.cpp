#include "diagnose/systems/system.hpp"

namespace rca::diagnose {
namespace {

std::optional<Lead> dynamo_lead(const IndexedEvidence& run, const Ages& ages, const Resource& resource,
                                const Lead* stated) {
  if (is_signature(stated, "dynamo-not-ready") && !run.evidence.status && ages.is_within(resource, k_usual_start)) {
    return lead_about(run, resource, "resource-just-created", Standing::hint);
  }
  return std::nullopt;
}

}  // namespace

System dynamo() {
  return {.name = "Dynamo",
          .controller = "dynamo-operator",
          .kinds = {"DynamoGraphDeployment"},
          .serving_kind = "DynamoGraphDeployment",
          .status_lead = dynamo_lead};
}

}  // namespace rca::diagnose
