#pragma once

#include "cli/options.hpp"
#include "github/client.hpp"
#include "history/store.hpp"
#include "sync/context.hpp"
#include "sync/sources.hpp"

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

/// --history, or else the file under XDG_STATE_HOME. Throws UsageError if there is no home folder either.
fs::path history_path(const Options& options);

/// The history that the options ask for, with its failures as they are diagnosed today. With --no-history it is an
/// empty one that goes with the object.
std::unique_ptr<history::Store> open_history(const Options& options, const sync::Context& context);

/// The history and the connection to GitHub that the options ask for.
class OpenSources {
 public:
  OpenSources(const Options& options, sync::Context& context);

  sync::Sources sources() const { return {*m_store, m_connection.client.get(), m_looks_back}; }
  const Connection& connection() const { return m_connection; }
  /// Those named; offline and with none named, all that the history has.
  const Strings& repositories() const { return m_connection.repositories; }

 private:
  Connection m_connection;
  std::unique_ptr<history::Store> m_store;
  bool m_looks_back;
};

}  // namespace rca::cli
