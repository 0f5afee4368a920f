#pragma once

#include "diagnosis/diagnosis.hpp"

namespace rca::diagnosis {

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
  signatures::Captures captures;
  Standing standing = Standing::dismissed;
  std::string note;  ///< why it was dismissed
  std::vector<Citation> evidence;

  const evidence::Pod* pod = nullptr;
  const evidence::Container* container = nullptr;
  std::string subject;        ///< what --explain names
  Strings gaps;               ///< what was missed, if this lead wins
  bool is_uncertain = false;  ///< a transient prior does not hold
  bool is_aside = false;      ///< it is reported even where it explains nothing
  std::string corrected_category;  ///< where the pod shows that the signature's does not apply

  const std::string& category() const { return corrected_category.empty() ? signature->category : corrected_category; }
  bool is_cause() const { return signature->role == signatures::Role::cause; }
  std::string_view layer() const { return before(signature->category, "."); }
  void dismiss(std::string why);
  void cite(const Citation& citation);
};

using Leads = std::vector<Lead>;

/// One run's evidence, indexed for the analysers. What it is made from must outlive it.
class Case {
 public:
  Case(const evidence::Evidence& read, const signatures::Catalogue& rules);

  const evidence::Evidence& evidence;
  const signatures::Catalogue& catalogue;
  const evidence::Step* failed_step = nullptr;  ///< the first

  /// The listed pods, and those that only events name.
  const std::vector<const evidence::Pod*>& pods() const { return m_pods; }
  const evidence::Pod* pod(std::string_view name) const;
  bool is_listed(const evidence::Pod& pod) const;
  const evidence::Node* node(std::string_view name) const;
  /// Oldest first.
  std::vector<const evidence::Event*> events_of(std::string_view kind, std::string_view name,
                                                std::string_view ns) const;
  std::vector<const evidence::Log*> logs_of(std::string_view pod) const;

  /// A lead from a signature that a structured analyser picks by id.
  Lead analysed(std::string_view id, Standing standing, signatures::Captures captures = {}) const;
  /// The winning match in "Reason: message", unless it is harmless or only a wrapper.
  std::optional<Lead> matched(signatures::Place place, std::string_view kind, std::string_view reason,
                              std::string_view message, const Citation& at) const;
  std::optional<Lead> matched(std::string_view kind, const evidence::Condition& condition) const;

 private:
  std::vector<evidence::Pod> m_unlisted_pods;
  std::vector<const evidence::Pod*> m_pods;
  std::map<std::string_view, const evidence::Pod*> m_pod_by_name;
  std::multimap<std::string_view, const evidence::Event*> m_events;
  std::multimap<std::string_view, const evidence::Log*> m_logs;
};

/// Whether the first event was last seen before the second, as far as their ages tell.
bool is_older(const evidence::Event& a, const evidence::Event& b);

/// Leaves the strongest lead standing, the first of equals, and returns it. Null if all are dismissed.
Lead* keep_strongest(Leads& leads);

/// Where a cause stands that is not sure to be the root: routing and tests fail whenever a pod does, and a missing
/// service may be a pod that is broken itself.
Standing capped_by_layer(const Lead& lead, Standing standing);

void append(Leads& leads, Leads more);

}  // namespace rca::diagnosis
