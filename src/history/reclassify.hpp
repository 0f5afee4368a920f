#pragma once

#include "config/conventions.hpp"
#include "history/store.hpp"
#include "signatures/catalogue.hpp"

namespace rca::history {

/// Diagnoses their stored evidence again, and gives the outcomes that would change. Writes nothing.
std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const Conventions& conventions);

/// Stores what that gives for all outcomes.
std::vector<Revision> revise_all(Store& store, const signatures::Catalogue& catalogue, const Conventions& conventions);

/// The same, but only if the program or the signatures have changed since, so that like is compared with like. A file
/// that is only to be read stays as it is.
void revise_if_stale(Store& store, const signatures::Catalogue& catalogue, const Conventions& conventions);

}  // namespace rca::history
