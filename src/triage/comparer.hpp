#pragma once

#include "changes/clone.hpp"
#include "triage/remote_commits.hpp"
#include "verdict/lane_record.hpp"

namespace rca::triage {

/// Finds what changed between a lane's last pass and its failure. The clone is opened when it is first needed.
class Comparer {
 public:
  Comparer(const Sources& sources, const Workbench& workbench)
      : m_sources(sources), m_workbench(workbench), m_remote(sources, workbench) {}

  /// Fills in the changes of a failed result whose decision is made, and orders its evidence by them. What can't be
  /// compared is a gap.
  void add_changes(report::Result& result, const verdict::LaneRecord& record);

 private:
  void compare(report::Result& result, const verdict::LaneRecord& record);
  void add_commits(report::Result& result, const bundle::Run& pass, const std::string& head);
  changes::CommitRange read_range(const bundle::Run& pass, const std::string& head, const changes::Interest& interest);
  void add_owners(report::Result& result, const Strings& files);
  const changes::Clone* clone();

  const Sources& m_sources;
  const Workbench& m_workbench;
  RemoteCommits m_remote;
  std::optional<changes::Clone> m_clone;
  std::string m_clone_gap;                                      ///< why it did not open
  std::map<std::string, changes::CommitRange> m_cloned_ranges;  ///< lanes that broke on one night share theirs
};

}  // namespace rca::triage
