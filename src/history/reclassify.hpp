#pragma once

#include "history/store.hpp"

namespace rca::history {

using diagnosis::Revision;

/// Diagnoses their stored evidence again, and gives the outcomes that would change. Writes nothing.
std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const evidence::Conventions& conventions);

}  // namespace rca::history
