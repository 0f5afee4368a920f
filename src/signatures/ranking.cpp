#include "signatures/ranking.hpp"

#include <algorithm>
#include <tuple>

namespace rca::signatures {

int strength_of(const Signature& signature) {
  const bool is_lasting = signature.fatal && !signature.expected;
  return static_cast<int>(signature.role) * 100 + (is_lasting ? 10 : 0) + static_cast<int>(signature.rank);
}

void sort_matches(std::vector<Match>& matches) {
  std::ranges::stable_sort(matches, std::greater<>(), [](const Match& match) {
    const Signature& signature = *match.signature;
    // A wrapper or a victim is an exception too, and knowing which says more than a catch-all symptom does.
    const bool is_catch_all = signature.role == Role::symptom && signature.rank == Rank::fallback;
    const Role role = is_catch_all ? Role::progress : signature.role;
    // Whether it is fatal does not count: a retry notice that quotes a fatal error is still a retry.
    return std::tuple(signature.role == Role::benign, role, is_catch_all, signature.rank,
                      is_catch_all && signature.fatal, match.length);
  });
}

}  // namespace rca::signatures
