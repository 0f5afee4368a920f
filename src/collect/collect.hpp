#pragma once

#include "redaction/redactor.hpp"
#include "support/files.hpp"
#include "support/limits.hpp"

#include <chrono>

namespace rca::collect {

struct Request {
  fs::path folder;
  Strings namespaces;  ///< empty for the context's
  bool all_namespaces = false;
  std::string selector;
  std::string deployment_name;

  std::string program;  ///< "" for kubectl, or else oc
  std::string context;
  std::string kubeconfig;
  std::chrono::milliseconds time_limit = std::chrono::seconds(60);  ///< of each call
  std::int64_t log_bytes = 10 * k_mebibyte;                         ///< of each container's log
};

struct Summary {
  std::int64_t pods = 0;
  std::int64_t files = 0;
  Strings gaps;  ///< as in gaps.json
};

/// Saves a redacted bundle by calls that only read, and never a Secret. A call that fails is a gap. Throws UsageError
/// for a bad request, and Error if the cluster gives no answer at all or the folder can't be written.
Summary collect_bundle(const Request& request, const Redactor& redactor);

}  // namespace rca::collect
