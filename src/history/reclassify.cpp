#include "history/reclassify.hpp"

namespace rca::history {

std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const evidence::Conventions& conventions) {
  std::vector<Revision> revisions;
  for (const Outcome& before : outcomes) {
    const bool may_have_cause = before.depth == diagnosis::Depth::logs && before.status != evidence::Status::passed;
    const auto evidence = may_have_cause ? store.evidence(before) : std::nullopt;
    if (!evidence || !evidence->run) {
      continue;
    }
    const auto diagnosed = diagnosis::diagnose(*evidence, catalogue, conventions);
    Outcome after = before;
    after.take_cause(diagnosed);
    if (after != before) {
      revisions.push_back({before, std::move(after)});
    }
  }
  return revisions;
}

}  // namespace rca::history
