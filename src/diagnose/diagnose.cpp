#include "diagnose/diagnose.hpp"

#include "diagnose/checklist.hpp"
#include "diagnose/finding.hpp"
#include "diagnose/kubernetes/container_leads.hpp"
#include "diagnose/kubernetes/endpoint.hpp"
#include "diagnose/kubernetes/expected_states.hpp"
#include "diagnose/kubernetes/object_leads.hpp"
#include "diagnose/kubernetes/operators.hpp"
#include "diagnose/kubernetes/pod_leads.hpp"
#include "diagnose/log_reading.hpp"
#include "diagnose/review.hpp"
#include "diagnose/step_leads.hpp"
#include "diagnose/systems/system.hpp"
#include "diagnose/weighing.hpp"

#include <algorithm>
#include <set>

namespace rca::diagnose {
namespace {

constexpr std::size_t k_most_other_findings = 10;
constexpr std::size_t k_most_candidates = 200;

/// Also collects the troubles of the listed pods.
Leads cluster_leads(const IndexedEvidence& run, std::vector<StuckPod>& stuck_pods) {
  Leads leads;
  for (const Pod* pod : run.pods()) {
    const std::vector<StuckPod> own = stuck_containers_of(*pod, run.events_of("Pod", pod->name, pod->ns));
    Leads found = own.empty() ? ready_pod_leads(run, *pod) : Leads();
    for (const StuckPod& stuck : own) {
      append(found, pod_leads(run, stuck));
    }
    for (Lead& lead : found) {
      lead.pod = pod;
      lead.subject = subject_of(*pod);
    }
    append(leads, std::move(found));
    if (run.is_listed(*pod)) {
      stuck_pods.insert(stuck_pods.end(), own.begin(), own.end());
    }
  }
  const Ages ages(run);
  append(leads, object_leads(run, ages, stuck_pods));
  for (const System& system : systems()) {
    if (system.further_leads != nullptr) {
      append(leads, system.further_leads(run, leads));
    }
  }
  append(leads, operator_leads(run, ages, stuck_pods, leads));
  append(leads, endpoint_leads(run, stuck_pods));
  for (const Log& log : run.evidence.logs) {
    if (run.pod(log.pod, log.ns) == nullptr) {
      append(leads, loose_log_leads(run, log));
    }
  }
  return leads;
}

/// In a run that someone stopped, pods that were still starting are no finding.
void drop_what_cancelling_explains(Leads& leads) {
  for (Lead& lead : leads) {
    if (lead.standing <= Standing::slow && !is_cancellation(lead.signature->category)) {
      lead.dismiss("the run was cancelled before that could settle");
    }
  }
}

/// With no run or pod to say whether anything failed, a log's last line may. Empty if none does.
Citation fatal_last_line(const Evidence& evidence, const signatures::Catalogue& catalogue) {
  static const Regex k_fatal(R"(\bFATAL\b|^(?i:error|fatal): |^F\d{4} \d\d:|level"?[=:] ?"?fatal)");
  if (evidence.status || !evidence.cluster.pods.empty()) {
    return {};
  }
  for (const Log& log : evidence.logs) {
    const auto telling = LogReading(log.excerpt, log.file, only(signatures::Place::log), catalogue).telling_lines();
    if (!telling.empty() && telling.front().line == log.excerpt.lines.back().number &&
        k_fatal.found_in(telling.front().text)) {
      return telling.front();
    }
  }
  return {};
}

Lead nothing_known(const IndexedEvidence& run, const StepLeads& steps) {
  const Evidence& evidence = run.evidence;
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
  if (evidence.cluster.pods.empty() && run.failed_step != nullptr && expects_pods(run.failed_step->role)) {
    lead.gaps.push_back({GapKind::absent, "no pod's state or log is in the evidence"});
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
void report_the_rest(const IndexedEvidence& run, std::span<const Lead> rest, const Conventions& conventions,
                     Diagnosis& diagnosis) {
  std::set<std::string> pods_told{diagnosis.cause ? diagnosis.cause->pod : ""};
  for (const Lead& lead : rest) {
    if (lead.standing == Standing::dismissed ||
        (lead.standing == Standing::hint && !lead.signature->expected && !lead.is_aside)) {
      continue;
    }
    Finding finding = make_finding(run, lead, conventions);
    const auto is_same = [&](const Finding& other) {
      return other.signature == finding.signature &&
             (other.is_bare_symptom || other.fingerprint == finding.fingerprint);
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

Diagnosis diagnose(const Evidence& evidence, const signatures::Catalogue& catalogue, const Conventions& conventions,
                   std::optional<Time> now) {
  const IndexedEvidence run(evidence, catalogue, now);
  Diagnosis diagnosis{.status = evidence.status.value_or(Status::clean), .gaps = evidence.gaps};
  std::vector<StuckPod> stuck_pods;
  Leads leads = cluster_leads(run, stuck_pods);
  if (evidence.status > Status::cancelled) {
    review(run, stuck_pods, diagnosis);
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
           (evidence.status && lead.standing == Standing::hint && is_cancellation(lead.signature->category));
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
    if (is_unknown(winner.signature->category) || is_cancellation(winner.signature->category)) {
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
  diagnosis.checklist = checklist_of(run, stuck_pods, diagnosis);
  review(run, stuck_pods, diagnosis);
  return diagnosis;
}

}  // namespace rca::diagnose
