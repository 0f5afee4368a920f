#pragma once

#include "config/conventions.hpp"
#include "input/bundle.hpp"
#include "model/evidence.hpp"
#include "redaction/redactor.hpp"
#include "signatures/catalogue.hpp"

namespace rca::read {

struct ReadOptions {
  const signatures::Catalogue& catalogue;
  const Conventions& conventions;
  const Redactor& redactor;
  unsigned threads = 1;
  bool keep_shapes = false;  ///< for comparing runs; it costs about as much again as the scan
};

/// Reads each file once. Gives one Evidence for each leg or loose job log, at least one. Throws Error if nothing is
/// readable.
std::vector<Evidence> read_evidence(const input::Bundle& bundle, const ReadOptions& options);

}  // namespace rca::read
