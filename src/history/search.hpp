#pragma once

#include "history/store.hpp"

namespace rca::history {

/// The attempts whose stored lines match, in the order given.
std::vector<Sighting> search(const Store& store, const std::vector<Outcome>& outcomes, const Regex& pattern);

}  // namespace rca::history
