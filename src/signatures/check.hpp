#pragma once

#include "signatures/catalogue.hpp"

namespace rca::signatures {

/// Messages with file and line.
struct Findings {
  Strings problems;  ///< examples and near misses that are absent or do not hold
  Strings warnings;  ///< those that prove too little, which only a built-in signature may not have
};

/// Runs every signature's examples and near misses against the whole catalogue, which must hold them.
Findings check_examples(const Catalogue& catalogue);

}  // namespace rca::signatures
