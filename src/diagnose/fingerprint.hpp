#pragma once

#include "model/diagnosis.hpp"
#include "signatures/signature.hpp"

namespace rca::diagnose {

/// Sets what the finding is known by from night to night, and whether it is a bare symptom. `values` are those that its
/// texts were filled in with; `step`, `code` and `test` among them tell symptoms apart.
void add_fingerprint(Finding& finding, const signatures::Signature& signature, const Captures& values,
                     const Evidence& evidence);

}  // namespace rca::diagnose
