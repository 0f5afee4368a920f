#include "model/status.hpp"

namespace rca {

Status status_of(std::string_view status, std::string_view conclusion) {
  if (conclusion.empty()) {
    return status == "completed" ? Status::skipped : Status::running;
  }
  if (conclusion == "failure" || conclusion == "timed_out" || conclusion == "startup_failure") {
    return Status::failed;
  }
  return conclusion == "success" ? Status::passed : conclusion == "cancelled" ? Status::cancelled : Status::skipped;
}

bool may_have_failed(Status status) {
  return status == Status::failed || status == Status::cancelled;
}

bool is_reported(LegKind kind, Status status) {
  return kind == LegKind::support ? status == Status::failed : kind != LegKind::blocked;
}

}  // namespace rca
