#pragma once

#include "signatures/catalogue.hpp"

namespace rca::signatures {

/// How many lines on either side `nearby` sees.
constexpr std::size_t k_nearby_lines = 3;

/// What a signature is worth wherever it matches: role, then whether it is fatal, then rank. More is better.
int strength_of(const Signature& signature);

/// Puts the matches of one line in order, the winner first. A benign match beats all others.
void sort_matches(std::vector<Match>& matches);

}  // namespace rca::signatures
