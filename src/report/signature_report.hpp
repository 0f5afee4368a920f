#pragma once

#include "report/words.hpp"
#include "signatures/catalogue.hpp"

namespace rca::report {

/// The signatures by category. `categories` is a wildcard, or "" for all. Throws UsageError if it matches none.
std::string render_catalogue(const signatures::Catalogue& catalogue, const std::string& categories, Format format,
                             const Style& style);

/// As text: where each signature of a draft matched, and whether it became the cause.
std::string render_trial(const std::vector<signatures::Signature>& draft, const std::vector<Result>& results,
                         const Style& style);

}  // namespace rca::report
