#include "history/reclassify.hpp"

#include "diagnose/diagnose.hpp"

namespace rca::history {

std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const Conventions& conventions) {
  std::vector<Revision> revisions;
  for (const Outcome& before : outcomes) {
    const bool may_have_cause = before.depth == Depth::logs && before.status != Status::passed;
    const auto evidence = may_have_cause ? store.evidence(before) : std::nullopt;
    if (!evidence || !evidence->run) {
      continue;
    }
    const auto diagnosed = diagnose::diagnose(*evidence, catalogue, conventions);
    Outcome after = before;
    after.take_cause(diagnosed);
    if (after != before) {
      revisions.push_back({before, std::move(after)});
    }
  }
  return revisions;
}

}  // namespace rca::history
