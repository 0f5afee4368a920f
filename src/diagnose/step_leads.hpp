#pragma once

#include "diagnose/indexed_evidence.hpp"

namespace rca::diagnose {

struct StepLeads {
  Leads leads;
  bool was_waiting = true;        ///< the failed step only waited for pods, or there is none
  std::vector<Citation> telling;  ///< its most telling lines
  Citation ending;                ///< what it said as it gave up
};

/// What the job's annotations, the failed step and the green steps before it say.
StepLeads step_leads(const IndexedEvidence& run);

}  // namespace rca::diagnose
