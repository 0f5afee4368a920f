#pragma once

#include "bundle/bundle.hpp"
#include "report/result.hpp"
#include "signatures/catalogue.hpp"
#include "support/redactor.hpp"
#include "triage/config.hpp"

namespace rca::registry {
class Client;
}

namespace rca::triage {

/// What every use case needs.
struct Workbench {
  Config config;
  signatures::Catalogue catalogue;
  Redactor redactor;
  unsigned threads = 1;
  fs::path git_dir;                            ///< a clone, for suspect commits; "" for none
  std::shared_ptr<registry::Client> registry;  ///< null unless images are to be checked
};

/// Loads the signatures that the config names, and sets up redaction, also of the tokens in the environment.
Workbench make_workbench(Config config);

void put_failed_first(std::vector<report::Result>& results);

/// Reads and diagnoses a bundle: one result a leg, failed ones first, with `decision` and `changes` still empty.
std::vector<report::Result> diagnose_legs(const bundle::Bundle& bundle, const Workbench& workbench,
                                          bool keep_shapes = false);

/// Whether a report of its run has this result, as against one of a build that passed.
bool is_reported(const report::Result& result);

/// Those of its legs that are reported.
std::vector<report::Result> diagnose_bundle(const bundle::Bundle& bundle, const Workbench& workbench,
                                            bool keep_shapes = false);

}  // namespace rca::triage
