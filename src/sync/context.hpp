#pragma once

#include "config/config.hpp"
#include "input/bundle.hpp"
#include "model/result.hpp"
#include "model/usual_lines.hpp"
#include "redaction/redactor.hpp"
#include "signatures/catalogue.hpp"

namespace rca::registry {
class Client;
}

namespace rca::sync {

/// What every use case needs.
struct Context {
  Config config;
  signatures::Catalogue catalogue;
  Redactor redactor;
  unsigned threads = 1;
  fs::path git_dir;                            ///< a clone, for suspect commits; "" for none
  std::shared_ptr<registry::Client> registry;  ///< null unless images are to be checked
  UsualLines baseline;                         ///< of the passes that the user named
};

/// Loads the signatures that the config names, and sets up redaction, also of the tokens in the environment.
Context make_context(Config config);

void put_failed_first(std::vector<Result>& results);

/// Reads and diagnoses a bundle: one result a leg, failed ones first, with `decision` and `changes` still empty.
std::vector<Result> diagnose_legs(const input::Bundle& bundle, const Context& context, bool keep_shapes = false);

/// Whether a report of its run has this result, as against one of a build that passed.
bool is_reported(const Result& result);

/// Those of its legs that are reported.
std::vector<Result> diagnose_bundle(const input::Bundle& bundle, const Context& context, bool keep_shapes = false);

}  // namespace rca::sync
