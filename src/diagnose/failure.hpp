#pragma once

#include "diagnose/steps.hpp"

namespace rca::diagnose {

/// How far a failure explains itself, least first. It follows from its ending, its tie and its signature.
enum class Depth {
  nothing,   ///< it is not up, lost a peer or was interrupted
  symptom,   ///< a test, a step or an object shows that something is wrong
  follower,  ///< a cause that any broken pod brings about, such as a 503
  slow,
  blocked,
  stuck,      ///< a pod is broken, and does not say why
  suspected,  ///< a cause in something that lives on, or in a warning
  own_error,  ///< an error that no signature knows ended it, or a cause is known at second hand
  cause,
};

/// Something that is not as it should be, with the best that it says of itself.
struct Failure {
  Observation own;
  Depth depth = Depth::nothing;

  /// It is the job's own: a step, a test or an annotation.
  bool is_of_job() const;
};

Depth depth_of(const Observation& seen, const signatures::Catalogue& catalogue);

/// One for each observation that counts and whose subject has failed, those that explain most first.
std::vector<Failure> failures_in(const IndexedEvidence& run, const JobFailure& job, const Observations& observations);

/// Why the first, which is listed before the second, explains more.
std::string why_it_explains_more(const Failure& first, const Failure& second);

}  // namespace rca::diagnose
