#pragma once

#include "diagnosis/pod_stage.hpp"

namespace rca::diagnosis {

/// The layers of a deployment, from its namespace down to its benchmark, for a diagnosis that has its findings.
/// A layer passes only on evidence that it works.
std::vector<LayerCheck> checklist_of(const Case& run, const std::vector<Trouble>& troubles, const Diagnosis& diagnosis);

}  // namespace rca::diagnosis
