#pragma once

#include "history/store.hpp"
#include "model/usual_lines.hpp"
#include "verdict/lane_record.hpp"

#include <map>

namespace rca::sync {

/// Adds what that passing leg printed. It must have been read with line shapes.
void add_usual_lines(UsualLines& usual, const Evidence& pass);

/// The passes that a failure is diagnosed with. They follow from the history alone, and not from the period that a
/// command looks at, so that every command comes to the same cause. It sees no run that is stored after its first use.
class StoredPasses {
 public:
  explicit StoredPasses(const history::Store& store) : m_store(store) {}

  /// The last passes of its lane before that leg whose logs are stored, newest first. The leg need not be stored.
  std::vector<Outcome> before(const Outcome& leg);
  /// `given`, and what those passes printed.
  UsualLines lines_of(const std::vector<Outcome>& passes, UsualLines given) const;

 private:
  struct Workflow {
    std::vector<Outcome> legs;  ///< under their lanes' present names
    std::vector<verdict::LaneRecord> lanes;
  };

  const Workflow& workflow_of(const Outcome& leg);

  const history::Store& m_store;
  std::map<std::pair<std::string, std::string>, Workflow> m_workflows;  ///< by repository and stored name
};

}  // namespace rca::sync
