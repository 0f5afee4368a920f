#pragma once

#include "diagnosis/lead.hpp"

namespace rca::diagnosis {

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

}  // namespace rca::diagnosis
