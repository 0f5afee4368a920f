#pragma once

#include "cli/options.hpp"
#include "triage/window.hpp"

#include <memory>

namespace rca::cli {

/// The history and the connection to GitHub that the options ask for, for the commands that report on many runs.
class Session {
 public:
  Session(const Options& options, triage::Workbench& workbench);
  ~Session();

  triage::Sources sources() const;
  /// Those named; offline and with none named, all that the history has.
  const Strings& repositories() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> m_parts;
};

}  // namespace rca::cli
