#pragma once

#include "cli/options.hpp"
#include "github/client.hpp"
#include "sync/context.hpp"

namespace rca::cli {

/// Which GitHub to ask, and about what.
struct Connection {
  Strings repositories;                    ///< OWNER/NAME; at least one
  std::int64_t run_id = 0;                 ///< from --run-id or a run's URL; 0 for neither
  int attempt = 0;                         ///< 0: the latest
  std::unique_ptr<github::Client> client;  ///< null with --offline
};

/// Whether the command line names a run on GitHub, by --run-id or by its URL, and not local paths.
bool names_a_run(const Options& options);

/// Joins the options, the environment, the config and the checkout's remote, and has the token redacted from then on.
/// Sends no request. Throws UsageError.
Connection connect(const Options& options, sync::Context& context);

}  // namespace rca::cli
