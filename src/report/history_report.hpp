#pragma once

#include "diagnosis/outcome.hpp"
#include "report/result.hpp"

// What `history search` and `history reclassify` print.
namespace rca::report {

std::string render_sightings(const std::vector<diagnosis::Sighting>& sightings, std::int64_t searched, Format format,
                             const Style& style);

std::string render_revisions(const std::vector<diagnosis::Revision>& revisions, bool are_written, Format format,
                             const Style& style);

}  // namespace rca::report
