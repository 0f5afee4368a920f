#pragma once

#include "signatures/catalogue.hpp"

namespace rca::signatures {

/// Runs every signature's examples and near misses against the whole catalogue, which must hold them. Gives a message
/// with file and line for each that does not hold.
Strings check_examples(const Catalogue& catalogue);

}  // namespace rca::signatures
