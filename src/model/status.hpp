#pragma once

#include "support/enum_names.hpp"

#include <array>

namespace rca {

/// `clean` is for loose files that show no failure.
enum class Status { failed, cancelled, running, skipped, passed, clean };
constexpr std::array<std::string_view, 6> names_of(Status /*tag*/) {
  return {"failed", "cancelled", "running", "skipped", "passed", "clean"};
}

/// What a leg stands for.
enum class LegKind {
  test,
  support,    ///< a job beside the tests, such as a build or a clean-up. It is reported when it fails
  blocked,    ///< a test job that did not start, in a run where another job failed
  whole_run,  ///< no test started, or the run failed though none of its jobs did
};
constexpr std::array<std::string_view, 4> names_of(LegKind /*tag*/) {
  return {"test", "support", "blocked", "whole_run"};
}

/// What the API's two words for a run, a job or a step come to.
Status status_of(std::string_view status, std::string_view conclusion);

/// A job over its time limit is listed as cancelled.
bool may_have_failed(Status status);

/// Whether a report of its run has a result for such a leg.
bool is_reported(LegKind kind, Status status);

}  // namespace rca
