#include "history/reclassify.hpp"

#include "diagnose/diagnose.hpp"
#include "signatures/compiled.hpp"
#include "support/embedded.hpp"
#include "support/progress.hpp"

#include <fmt/format.h>

namespace rca::embedded {
std::span<const EmbeddedFile> engine_checksums();
}  // namespace rca::embedded

namespace rca::history {
namespace {

/// The version would not do: the action is pinned to a commit, and many commits share a version.
std::string stamp_of(const signatures::Catalogue& catalogue) {
  const std::string rules = signatures::write_compiled({catalogue.categories(), catalogue.signatures()});
  return fmt::format("{:016x}-{:016x}", stable_hash(embedded::engine_checksums()[0].text), stable_hash(rules));
}

}  // namespace

std::vector<Revision> reclassify(const Store& store, const std::vector<Outcome>& outcomes,
                                 const signatures::Catalogue& catalogue, const Conventions& conventions) {
  std::vector<Revision> revisions;
  Progress progress("Diagnosing stored runs again", std::ssize(outcomes));
  for (const Outcome& before : outcomes) {
    progress.add_done();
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

std::vector<Revision> revise_all(Store& store, const signatures::Catalogue& catalogue, const Conventions& conventions) {
  std::vector<Revision> revisions;
  store.transaction([&] {
    revisions = reclassify(store, store.outcomes({}), catalogue, conventions);
    for (const Revision& revision : revisions) {
      store.revise(revision.after);
    }
    store.set_diagnosis_stamp(stamp_of(catalogue));
  });
  return revisions;
}

void revise_if_stale(Store& store, const signatures::Catalogue& catalogue, const Conventions& conventions) {
  if (store.diagnosis_stamp() != stamp_of(catalogue)) {
    store.protect_file();
    revise_all(store, catalogue, conventions);
  }
}

}  // namespace rca::history
