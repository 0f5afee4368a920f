#pragma once

#include "diagnose/diagnose.hpp"

namespace rca::diagnose {

/// How much a lead says about why the run failed, least first. docs/diagnosis.md has the table.
enum class Standing {
  dismissed,
  hint,         ///< reported only if there is nothing else
  victim,       ///< lost a peer, or is not Ready for no visible reason
  symptom,      ///< of a test, a benchmark or a controller
  downstream,   ///< a routing or test cause, which any broken pod explains
  slow,         ///< a pod that is still pulling or loading
  dependent,    ///< a service is missing, which may be another pod's fault
  stuck,        ///< a pod is broken, and does not say why
  indirect,     ///< a cause in something that did not visibly fail
  own_error,    ///< a crash with an error that no signature knows, or a controller's event
  proven,       ///< a cause in a pod or object that failed
  stopped_job,  ///< the cause that ended a step which was not waiting for anything
};

/// A candidate for the cause.
struct Lead {
  const signatures::Signature* signature = nullptr;
  Captures captures;
  Standing standing = Standing::dismissed;
  std::string note;  ///< why it was dismissed
  std::vector<Citation> evidence;

  const Pod* pod = nullptr;
  const Container* container = nullptr;
  Subject subject;
  Gaps gaps;                       ///< what was missed, if this lead wins
  bool is_uncertain = false;       ///< a transient prior does not hold
  bool is_aside = false;           ///< it is reported even where it explains nothing
  std::string corrected_category;  ///< where the pod shows that the signature's does not apply

  const std::string& category() const { return corrected_category.empty() ? signature->category : corrected_category; }
  bool is_cause() const { return signature->role == Role::cause; }
  Layer layer() const { return layer_of(signature->category); }
  void dismiss(std::string why);
  void cite(const Citation& citation);
};

using Leads = std::vector<Lead>;

/// Leaves the strongest lead standing, the first of equals, and returns it. Null if all are dismissed.
Lead* keep_strongest(Leads& leads);

/// Where a cause stands that is not sure to be the root: routing and tests fail whenever a pod does, and a missing
/// service may be a pod that is broken itself.
Standing capped_by_layer(const Lead& lead, Standing standing);

inline Subject subject_of(const Pod& pod) {
  return {Subject::Kind::pod, pod.name, pod.ns};
}

inline bool is_signature(const Lead* lead, std::string_view id) {
  return lead != nullptr && lead->signature->id == id;
}

void append(Leads& leads, Leads more);

}  // namespace rca::diagnose
