#include "diagnose/fingerprint.hpp"

#include "model/line_shape.hpp"

#include <fmt/format.h>

#include <algorithm>

// Labels and issues hold fingerprints, so what goes into one can't be changed lightly.
namespace rca::diagnose {
namespace {

std::string keyed_hash(std::string_view key, std::string_view identity) {
  return fmt::format("{}:{:08x}", key, stable_hash(identity) >> 32);
}

/// The values that the signature names as its identity, or "".
std::string declared_identity(const signatures::Signature& signature, const Captures& values) {
  std::string identity;
  for (const std::string& name : signature.identity) {
    // Free text holds sizes, times and addresses, and a pod's name a suffix. In any other single word digits matter.
    if (const std::string value = value_at(values, name); !value.empty()) {
      identity += (name == "pod" || contains(value, " ") ? masked_words(value) : value) + "\n";
    }
  }
  const std::string test = value_at(values, "test");
  if (signature.role != Role::cause && !identity.empty() && !test.empty() &&
      std::ranges::count(signature.identity, "test") == 0) {
    identity += test + "\n";
  }
  return identity;
}

/// Of its first cited line, without the names that differ from lane to lane.
std::string telling_shape(const Finding& finding) {
  std::string line = finding.evidence.empty() ? "" : finding.evidence.front().text;
  for (const std::string& name : {finding.pod, finding.node, finding.ns}) {
    if (!name.empty()) {
      line = replace_all(line, name, " ");
    }
  }
  return masked_words(line);
}

}  // namespace

void add_fingerprint(Finding& finding, const signatures::Signature& signature, const Captures& values,
                     const Evidence& evidence) {
  const std::string step = value_at(values, "step");
  if (const std::string identity = declared_identity(signature, values); !finding.expected && !identity.empty()) {
    finding.fingerprint = keyed_hash(signature.cause, identity);
  } else if (!finding.expected && finding.role == Role::cause) {
    finding.fingerprint = signature.cause;
  } else if (evidence.kind == LegKind::whole_run && !evidence.job.empty()) {
    // Lanes share the jobs that come before their tests, so one that fails alike in several is one incident.
    finding.fingerprint = keyed_hash(signature.id, evidence.job + "\n" + step);
  } else {
    const Strings known = {masked_words(step), finding.container, value_at(values, "code"), value_at(values, "test"),
                           telling_shape(finding)};
    finding.fingerprint = keyed_hash(signature.cause, join(known, "\n"));
    finding.is_bare_symptom = true;
  }
}

}  // namespace rca::diagnose
