#pragma once

#include "signatures/signature.hpp"

// The syntax of patterns, as far as RE2 does not see to it.
namespace rca::signatures {

/// Puts a group with the fragment's pattern for each (?&name). The last of one name counts. Throws UsageError.
std::string expand_fragments(std::string_view pattern, const std::vector<Fragment>& fragments);

/// A valid pattern's top-level alternatives, each as a pattern of its own. A plain group round one hides none.
Strings alternatives_of(std::string_view pattern);

}  // namespace rca::signatures
