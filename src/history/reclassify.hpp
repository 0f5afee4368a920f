#pragma once

#include "config/conventions.hpp"
#include "history/store.hpp"
#include "signatures/catalogue.hpp"

namespace rca::history {

/// Diagnoses their stored evidence again, and gives the outcomes that would change. Writes nothing.
std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const Conventions& conventions);

}  // namespace rca::history
