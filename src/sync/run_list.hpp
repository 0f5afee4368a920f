#pragma once

#include "github/client.hpp"
#include "sync/sources.hpp"

namespace rca::sync {

/// A scheduled or dispatched run of the repository's own default branch. No other enters the history or causes a write.
bool is_trusted(const Run& run, const github::Repository& repository);

struct RunList {
  std::vector<github::RunRecord> runs;  ///< the trusted ones, each once
  bool may_lack_runs = false;           ///< GitHub's filtered list is behind, by more than could be made up for
};

/// The runs that were created in the range, of one workflow or for "" of all. Pages that have not changed since the
/// history saw them cost no request. Throws ApiError.
RunList list_trusted_runs(const Sources& sources, const github::Repository& repository, const std::string& workflow,
                          Period range, const Redactor& redactor);

}  // namespace rca::sync
