#pragma once

#include <string>

namespace rca {

/// Which lane a run or one of its matrix legs belongs to.
struct Lane {
  std::string name;      ///< the workflow, plus " (v1, v2)" for a matrix leg or " / JOB" for one of several jobs
  std::string workflow;  ///< its file name without the extension
  std::string guide;
  std::string platform;
  std::string name_as_stored;  ///< "" unless the history has this leg under an earlier name of its lane

  const std::string& stored_name() const { return name_as_stored.empty() ? name : name_as_stored; }
  bool operator==(const Lane&) const = default;
};

}  // namespace rca
