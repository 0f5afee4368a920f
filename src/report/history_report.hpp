#pragma once

#include "model/outcome.hpp"
#include "report/words.hpp"

// What `history search` and `history reclassify` print.
namespace rca::report {

std::string render_sightings(const std::vector<Sighting>& sightings, std::int64_t searched, Format format,
                             const Style& style);

std::string render_revisions(const std::vector<Revision>& revisions, bool are_written, Format format,
                             const Style& style);

}  // namespace rca::report
