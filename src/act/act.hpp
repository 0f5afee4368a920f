#pragma once

#include "report/writes.hpp"
#include "trends/trend.hpp"
#include "triage/judge.hpp"

// Reads the present state, plans, and writes. What goes wrong is a failed write in the result.
namespace rca::act {

struct Request {
  bool rerun = false;
  bool file_issues = false;
  bool notify = false;
  bool dry_run = false;
  std::string webhook;  ///< for `notify`, unless this is a dry run
};

report::Writes act_on(const triage::Assessment& found, const Request& request, const triage::Sources& sources,
                      const triage::Workbench& workbench);

report::Writes act_on(const trends::Trend& trend, const Request& request, const triage::Sources& sources,
                      const triage::Workbench& workbench);

}  // namespace rca::act
