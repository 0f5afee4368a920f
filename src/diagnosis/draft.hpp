#pragma once

#include "diagnosis/diagnosis.hpp"

namespace rca::diagnosis {

/// A signature in YAML for the most telling line of a failure, with the line's variable parts masked. It passes
/// `signatures check` as it is. Throws Error if there is no such line.
std::string draft_signature(const evidence::Evidence& evidence, const Diagnosis& diagnosis,
                            const signatures::Catalogue& catalogue);

}  // namespace rca::diagnosis
