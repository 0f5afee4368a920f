#pragma once

#include "model/diagnosis.hpp"
#include "signatures/signature.hpp"

namespace rca::diagnose {

/// What the finding is known by from night to night. `values` are those that its texts were filled in with.
std::string fingerprint_of(const Finding& finding, const signatures::Signature& signature, const Captures& values,
                           const Evidence& evidence);

}  // namespace rca::diagnose
