#pragma once

#include "history/store.hpp"

// Second looks at the stored evidence.
namespace rca::history {

struct Sighting {
  Outcome outcome;
  evidence::Citation first;
  std::int64_t lines = 0;  ///< among those that were kept
};

/// The attempts whose stored lines match, in the order given.
std::vector<Sighting> search(const Store& store, const std::vector<Outcome>& outcomes, const Regex& pattern);

struct Revision {
  Outcome before;
  Outcome after;
};

/// Diagnoses their stored evidence again, and gives the outcomes that would change. Writes nothing.
std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const evidence::Conventions& conventions);

}  // namespace rca::history
