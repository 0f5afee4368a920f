#pragma once

#include "github/client.hpp"
#include "sync/context.hpp"

namespace rca::act {

constexpr const char* k_history_artifact = "nightly-rca-history";

struct Restored {
  std::int64_t run_id = 0;  ///< whose artifact it was; 0 if none could be used
  Strings passed_over;      ///< why newer ones were not
};

/// Makes `file` from the newest usable artifact of that name that a trusted run uploaded, or merges it into a `file`
/// that exists. Throws Error if GitHub can't be asked: to go on would put an empty history in the place of a good one.
Restored restore_history(github::Client& client, const std::string& repository, const std::string& artifact_name,
                         const fs::path& file, const sync::Context& context);

}  // namespace rca::act
