#include "diagnosis/diagnosis.hpp"

#include "diagnosis/checklist.hpp"
#include "diagnosis/cohorts.hpp"
#include "diagnosis/container_leads.hpp"
#include "diagnosis/endpoint.hpp"
#include "diagnosis/expected_states.hpp"
#include "diagnosis/finding.hpp"
#include "diagnosis/log_reading.hpp"
#include "diagnosis/object_leads.hpp"
#include "diagnosis/operators.hpp"
#include "diagnosis/pod_leads.hpp"
#include "diagnosis/review.hpp"
#include "diagnosis/step_leads.hpp"
#include "diagnosis/weighing.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnosis {
namespace {

constexpr std::size_t k_most_other_findings = 10;
constexpr std::size_t k_most_candidates = 200;

/// Also collects the troubles of the listed pods.
Leads cluster_leads(const Case& run, std::vector<Trouble>& troubles) {
  Leads leads;
  for (const evidence::Pod* pod : run.pods()) {
    const std::vector<Trouble> own = troubles_of(*pod, run.events_of("Pod", pod->name, pod->ns));
    Leads found = own.empty() ? ready_pod_leads(run, *pod) : Leads();
    for (const Trouble& trouble : own) {
      append(found, pod_leads(run, trouble));
    }
    for (Lead& lead : found) {
      lead.pod = pod;
      lead.subject = "pod/" + pod->name;
    }
    append(leads, std::move(found));
    if (run.is_listed(*pod)) {
      troubles.insert(troubles.end(), own.begin(), own.end());
    }
  }
  const Ages ages(run);
  append(leads, object_leads(run, ages, troubles));
  append(leads, cohort_leads(run, leads));
  append(leads, operator_leads(run, ages, troubles, leads));
  append(leads, endpoint_leads(run, troubles));
  for (const evidence::Log& log : run.evidence.logs) {
    if (run.pod(log.pod) == nullptr) {
      append(leads, loose_log_leads(run, log));
    }
  }
  return leads;
}

/// In a run that someone stopped, pods that were still starting are no finding.
void drop_what_cancelling_explains(Leads& leads) {
  for (Lead& lead : leads) {
    if (lead.standing <= Standing::slow && lead.signature->category != "ci.cancelled") {
      lead.dismiss("the run was cancelled before that could settle");
    }
  }
}

/// With no run or pod to say whether anything failed, a log's last line may. Empty if none does.
Citation fatal_last_line(const evidence::Evidence& evidence, const signatures::Catalogue& catalogue) {
  static const Regex k_fatal(R"(\bFATAL\b|^(?i:error|fatal): |^F\d{4} \d\d:|level"?[=:] ?"?fatal)");
  if (evidence.status || !evidence.cluster.pods.empty()) {
    return {};
  }
  for (const evidence::Log& log : evidence.logs) {
    const auto telling = LogReading(log.digest, log.file, only(signatures::Place::log), catalogue).telling_lines();
    if (!telling.empty() && telling.front().line == log.digest.lines.back().number &&
        k_fatal.found_in(telling.front().text)) {
      return telling.front();
    }
  }
  return {};
}

Lead nothing_known(const Case& run, const StepLeads& steps) {
  const evidence::Evidence& evidence = run.evidence;
  const bool never_started = evidence.run && evidence.run->conclusion == "startup_failure";
  const bool was_stopped = evidence.status == Status::cancelled ||
                           (evidence.run && evidence.run->conclusion == "timed_out") ||
                           (run.failed_step != nullptr && run.failed_step->conclusion != "failure");
  Lead lead = run.analysed(never_started ? "workflow-not-started"
                           : was_stopped ? "run-stopped"
                                         : "nothing-recognised",
                           Standing::hint);
  for (const Citation& line : steps.telling) {
    lead.cite(line);
  }
  for (const Citation& annotation : evidence.annotations) {
    lead.cite(annotation);
  }
  if (evidence.cluster.pods.empty() && run.failed_step != nullptr &&
      run.failed_step->role >= evidence::StepRole::deploy) {
    lead.gaps.emplace_back("no pod's state or log is in the evidence");
  }
  return lead;
}

Confidence confidence_in(const Lead& lead) {
  if (lead.is_cause() && !lead.is_uncertain && lead.standing >= Standing::downstream) {
    const bool is_direct = lead.standing >= Standing::proven && lead.signature->rank >= signatures::Rank::broad;
    return is_direct ? Confidence::high : Confidence::medium;
  }
  return lead.standing == Standing::own_error || lead.standing == Standing::symptom ? Confidence::medium
                                                                                    : Confidence::low;
}

/// Sorts the leads that lost into more pods with the cause, its victims, and failures of their own.
void report_the_rest(const Case& run, std::span<const Lead> rest, const evidence::Conventions& conventions,
                     Diagnosis& diagnosis) {
  std::set<std::string> pods_told{diagnosis.cause ? diagnosis.cause->pod : ""};
  for (const Lead& lead : rest) {
    if (lead.standing == Standing::dismissed ||
        (lead.standing == Standing::hint && !lead.signature->expected && !lead.is_aside)) {
      continue;
    }
    Finding finding = make_finding(run, lead, conventions);
    const auto is_same = [&](const Finding& other) {
      return other.signature == finding.signature && other.fingerprint == finding.fingerprint;
    };
    const auto other = std::ranges::find_if(diagnosis.others, is_same);
    Finding* same = diagnosis.cause && is_same(*diagnosis.cause) ? &*diagnosis.cause
                    : other == diagnosis.others.end()            ? nullptr
                                                                 : &*other;
    const bool is_new_pod = !finding.pod.empty() && pods_told.insert(finding.pod).second;
    const bool is_independent =
        lead.standing >= Standing::stuck && (finding.pod.empty() || is_new_pod) &&
        !(diagnosis.cause && finding.pod.empty() && finding.category == diagnosis.cause->category);
    if (same != nullptr) {
      same->other_pods.insert(same->other_pods.end(), is_new_pod ? 1 : 0, finding.pod);
    } else if ((is_independent || finding.expected || lead.is_aside) &&
               diagnosis.others.size() < k_most_other_findings) {
      diagnosis.others.push_back(std::move(finding));
    } else if (is_new_pod && diagnosis.cause) {
      diagnosis.victims.push_back(
          {finding.pod, finding.summary, finding.evidence.empty() ? Citation() : finding.evidence.front()});
    }
  }
}

std::vector<Candidate> candidates_of(const Leads& leads, bool has_winner) {
  std::vector<Candidate> candidates;
  for (const Lead& lead : std::span(leads).first(std::min(leads.size(), k_most_candidates))) {
    const bool is_winner = has_winner && &lead == leads.data();
    candidates.push_back({lead.signature->id, lead.category(), lead.signature->role, lead.subject,
                          lead.evidence.empty() ? Citation() : lead.evidence.front(),
                          is_winner                              ? ""
                          : lead.standing == Standing::dismissed ? lead.note
                          : has_winner                           ? why_it_lost(lead, leads.front())
                                                                 : "it does not show a failure by itself"});
  }
  return candidates;
}

}  // namespace

Diagnosis diagnose(const evidence::Evidence& evidence, const signatures::Catalogue& catalogue,
                   const evidence::Conventions& conventions) {
  const Case run(evidence, catalogue);
  Diagnosis diagnosis{.status = evidence.status.value_or(Status::clean), .gaps = evidence.gaps};
  std::vector<Trouble> troubles;
  Leads leads = cluster_leads(run, troubles);
  if (evidence.status > Status::cancelled) {
    review(run, troubles, diagnosis);
    return diagnosis;
  }

  StepLeads steps = step_leads(run);
  leads.insert(leads.begin(), steps.leads.begin(), steps.leads.end());
  if (evidence.status == Status::cancelled) {
    drop_what_cancelling_explains(leads);
  }
  settle_expected_states(run, leads);
  weigh(run, steps.was_waiting, leads);
  const auto can_be_cause = [&](const Lead& lead) {
    return lead.standing > Standing::hint ||
           (evidence.status && lead.standing == Standing::hint && lead.signature->category == "ci.cancelled");
  };
  const auto first = std::ranges::find_if(leads, can_be_cause);
  const Citation last_words = first == leads.end() ? fatal_last_line(evidence, catalogue) : Citation();
  const bool has_cause = evidence.status || first != leads.end() || !last_words.empty();
  if (first != leads.end()) {
    std::rotate(leads.begin(), first, first + 1);
  } else if (has_cause) {
    leads.insert(leads.begin(), nothing_known(run, steps));
    leads.front().cite(last_words);
  }

  if (has_cause) {
    Lead& winner = leads.front();
    if (winner.signature->category == "unknown" || winner.signature->category == "ci.cancelled") {
      for (const Citation& line : steps.telling) {
        winner.cite(line);
      }
    }
    winner.cite(steps.ending);
    diagnosis.status = evidence.status.value_or(Status::failed);
    diagnosis.failed_step = run.failed_step == nullptr ? "" : run.failed_step->name;
    diagnosis.cause = make_finding(run, winner, conventions);
    diagnosis.confidence = confidence_in(winner);
    diagnosis.bucket = bucket_of(run, *diagnosis.cause);
    diagnosis.matrix_row = catalogue.category(winner.category()).matrix_row;
    diagnosis.gaps.insert(diagnosis.gaps.end(), winner.gaps.begin(), winner.gaps.end());
  }
  report_the_rest(run, std::span(leads).subspan(has_cause ? 1 : 0), conventions, diagnosis);
  diagnosis.candidates = candidates_of(leads, has_cause);
  diagnosis.checklist = checklist_of(run, troubles, diagnosis);
  review(run, troubles, diagnosis);
  return diagnosis;
}

}  // namespace rca::diagnosis
