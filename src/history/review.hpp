#pragma once

#include "history/store.hpp"

// Second looks at the stored evidence.
namespace rca::history {

using diagnosis::Revision;
using diagnosis::Sighting;

/// The attempts whose stored lines match, in the order given.
std::vector<Sighting> search(const Store& store, const std::vector<Outcome>& outcomes, const Regex& pattern);

/// Diagnoses their stored evidence again, and gives the outcomes that would change. Writes nothing.
std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const evidence::Conventions& conventions);

}  // namespace rca::history
