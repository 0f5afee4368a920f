#pragma once

#include "diagnose/kubernetes/pod_stage.hpp"
#include "diagnose/steps.hpp"

namespace rca::diagnose {

/// The last answers of an OpenAI-style endpoint that a step or a loose file shows.
struct EndpointReplies {
  Citation models;        ///< a list that names a model
  Citation empty_models;  ///< a list that names none, with no fuller one after it
  Citation completion;
};

EndpointReplies endpoint_replies(const IndexedEvidence& run);

/// A frontend without endpoints or without models, and any Service without endpoints that a failed request went to.
Observations observe_endpoints(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods,
                               const JobFailure& job, const Observations& known);

}  // namespace rca::diagnose
