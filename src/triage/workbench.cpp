#include "triage/workbench.hpp"

#include "evidence/legs.hpp"
#include "evidence/read.hpp"
#include "signatures/built_in.hpp"
#include "support/parallel.hpp"

#include <algorithm>

namespace rca::triage {
namespace {

/// Saved output may be of any date, so the clock only tells that an object is no older than this.
void mark_new_objects(evidence::ClusterFacts& cluster) {
  constexpr Seconds k_recent(600);
  for (evidence::Resource& resource : cluster.resources) {
    const auto field = resource.fields.find("metadata.creationTimestamp");
    const auto created = field == resource.fields.end() ? std::nullopt : parse_time(field->second.value);
    if (created && std::chrono::abs(now() - *created) <= k_recent) {
      resource.fields["ageAtMost"] = {format_duration(std::max(now() - *created, Seconds(0)))};
    }
  }
}

}  // namespace

Workbench make_workbench(Config config) {
  Redactor redactor;
  for (const Regex& pattern : config.redactions) {
    redactor.add_pattern(pattern);
  }
  for (const char* variable : {"GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "HF_TOKEN",
                               config.slack_webhook_variable.c_str()}) {
    redactor.add_secret(environment_variable(variable));
  }
  signatures::Catalogue catalogue = signatures::load_catalogue(config.signatures);
  for (verdict::Label& label : config.labels) {
    label.fingerprint = catalogue.current_fingerprint(label.fingerprint);
  }
  return {std::move(config), std::move(catalogue), std::move(redactor), available_cores()};
}

void put_failed_first(std::vector<report::Result>& results) {
  std::ranges::stable_sort(results, {}, [](const report::Result& result) { return result.diagnosis.status; });
}

std::vector<report::Result> diagnose_legs(const bundle::Bundle& bundle, const Workbench& workbench, bool keep_shapes) {
  const evidence::ReadOptions options{workbench.catalogue, workbench.config.conventions, workbench.redactor,
                                      workbench.threads, keep_shapes};
  std::vector<report::Result> results;
  for (evidence::Evidence& leg : evidence::read_evidence(bundle, options)) {
    if (!leg.status) {
      mark_new_objects(leg.cluster);
    }
    diagnosis::Diagnosis diagnosis = diagnosis::diagnose(leg, workbench.catalogue, workbench.config.conventions);
    results.push_back({std::move(leg), std::move(diagnosis)});
  }
  put_failed_first(results);
  return results;
}

bool is_reported(const report::Result& result) {
  return evidence::is_reported(result.evidence.kind, result.diagnosis.status);
}

std::vector<report::Result> diagnose_bundle(const bundle::Bundle& bundle, const Workbench& workbench,
                                            bool keep_shapes) {
  std::vector<report::Result> results = diagnose_legs(bundle, workbench, keep_shapes);
  std::erase_if(results, [](const report::Result& result) { return !is_reported(result); });
  return results;
}

}  // namespace rca::triage
