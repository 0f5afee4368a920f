#pragma once

#include "diagnose/diagnose.hpp"
#include "signatures/catalogue.hpp"

namespace rca::diagnose {

/// A signature in YAML for the most telling line of a failure, with the line's variable parts masked. It passes
/// `signatures check` as it is. Throws Error if there is no such line.
std::string draft_signature(const Evidence& evidence, const Diagnosis& diagnosis,
                            const signatures::Catalogue& catalogue);

}  // namespace rca::diagnose
