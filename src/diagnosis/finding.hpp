#pragma once

#include "diagnosis/lead.hpp"

namespace rca::diagnosis {

/// Fills in the lead's texts with this run's names and figures, and gives it its fingerprint and prior.
Finding make_finding(const Case& run, const Lead& lead, const evidence::Conventions& conventions);

/// The namespace that the run used, by its pods, its other objects or its settings, or "".
std::string namespace_of(const evidence::Evidence& evidence);

}  // namespace rca::diagnosis
