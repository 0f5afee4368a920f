#pragma once

#include "collect/collect.hpp"
#include "support/subprocess.hpp"

namespace rca::collect {

/// The user's own kubectl or oc. Safe across threads.
class Kubectl {
 public:
  /// Throws Error if there is no such program.
  explicit Kubectl(const Request& request);

  ProcessResult run(const Strings& arguments, std::function<bool(std::string_view)> on_output = {}) const;

  /// Why a call failed, in one line that is not yet redacted.
  std::string problem_of(const ProcessResult& result) const;

 private:
  Strings m_command;
  std::chrono::milliseconds m_time_limit;
};

/// Whether this can be an object's name, and so is safe as a file's name and as an argument.
bool is_object_name(std::string_view name);

}  // namespace rca::collect
