#pragma once

#include "support/text.hpp"

#include <chrono>
#include <functional>
#include <optional>

namespace rca {

struct ProcessRequest {
  Strings arguments;  ///< the program, which is looked for on PATH, then its arguments; no shell reads them
  std::chrono::milliseconds time_limit = std::chrono::seconds(30);
  std::optional<Strings> environment;  ///< NAME=value; unset for this process's own
  std::string folder;                  ///< "" for the working folder
  std::string input_file = "/dev/null";
  /// If set, takes stdout in pieces as it comes. Returning false ends the program.
  std::function<bool(std::string_view)> on_output;
};

struct ProcessResult {
  int exit_code = 0;  ///< 128 + the number of a signal that ended it
  bool timed_out = false;
  bool stopped = false;  ///< by `on_output`
  std::string output;    ///< its first 64 MiB, unless `on_output` took it
  std::string errors;    ///< the first 1 MiB of stderr

  bool ok() const { return exit_code == 0 && !timed_out; }
};

/// Runs a program to its end or its time limit. Throws Error if it can't be started. Safe across threads.
ProcessResult run_process(const ProcessRequest& request);

}  // namespace rca
