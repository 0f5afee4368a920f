#pragma once

#include "diagnose/indexed_evidence.hpp"

namespace rca::diagnose {

/// What one run says of a rerun.
struct Prior {
  Verdict verdict = Verdict::undetermined;
  std::string reason;
};

/// The signature's verdict, as far as the tie bears it out, or what repetition shows.
Prior prior_of(const IndexedEvidence& run, const Observation& seen);

}  // namespace rca::diagnose
