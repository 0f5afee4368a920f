#pragma once

#include "diagnosis/pod_stage.hpp"

namespace rca::diagnosis {

/// Adds to a diagnosis that has its cause: the pods' problems, what was checked, and what the evidence rules out.
void review(const Case& run, const std::vector<Trouble>& troubles, Diagnosis& diagnosis);

}  // namespace rca::diagnosis
