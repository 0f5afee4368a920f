#include "diagnose/fingerprint.hpp"

#include "model/line_shape.hpp"

#include <fmt/format.h>

namespace rca::diagnose {

std::string fingerprint_of(const Finding& finding, const signatures::Signature& signature, const Captures& values,
                           const Evidence& evidence) {
  std::string identity;
  for (const std::string& name : signature.identity) {
    // Free text holds sizes, times and addresses; a single word is a name, whose digits matter.
    if (const std::string value = value_at(values, name); !value.empty()) {
      identity += (contains(value, " ") ? masked_words(value) : value) + "\n";
    }
  }
  if (!finding.expected && !identity.empty()) {
    return fmt::format("{}:{:08x}", signature.cause, stable_hash(identity) >> 32);
  }
  if (!finding.expected && finding.role == Role::cause) {
    return signature.cause;
  }
  // Lanes share the jobs that come before their tests, so one that fails alike in several is one incident.
  if (evidence.kind == LegKind::whole_run && !evidence.job.empty()) {
    return fmt::format("{}:{:08x}", signature.id, stable_hash(evidence.job + "\n" + value_at(values, "step")) >> 32);
  }
  return "";
}

}  // namespace rca::diagnose
