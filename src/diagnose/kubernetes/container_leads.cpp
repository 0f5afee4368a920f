#include "diagnose/kubernetes/container_leads.hpp"

#include "diagnose/kubernetes/probes.hpp"
#include "diagnose/log_reading.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace rca::diagnose {
namespace {

using signatures::Place;

constexpr std::string_view k_survived = "the process went on after it";

/// kubectl's own complaint is all that the file of a container without a log holds.
bool is_blank(const Log& log) {
  static const Regex k_no_log("^(?:Error from server|unable to retrieve container logs|Defaulted container)");
  return std::ranges::all_of(log.excerpt.lines, [](const Line& line) { return k_no_log.found_in(line.text); });
}

/// The container's own logs, the ended run's first and the fuller of two copies before the other.
std::vector<const Log*> logs_for(const IndexedEvidence& run, const StuckPod& stuck) {
  std::vector<const Log*> logs = run.logs_of(*stuck.pod);
  std::erase_if(logs, [&](const Log* log) {
    const bool is_anothers =
        stuck.container != nullptr && !log->container.empty() && log->container != stuck.container->name;
    return is_anothers || is_blank(*log) || (log->previous && stuck.stage != Stage::crashed);
  });
  std::ranges::stable_sort(logs, std::greater<>(),
                           [](const Log* log) { return std::pair(log->previous, log->excerpt.lines.size()); });
  return logs;
}

/// Where a failed container's error stands among the errors of other pods.
Standing standing_in_pod(const Lead& lead) {
  if (lead.signature->role == Role::victim) {
    return Standing::victim;
  }
  if (lead.standing == Standing::indirect) {
    return lead.is_cause() ? capped_by_layer(lead, Standing::indirect) : Standing::stuck;
  }
  const bool is_own = !lead.signature->identity.empty() || lead.signature->category == "crash.software";
  return capped_by_layer(lead, lead.is_cause() ? Standing::proven : is_own ? Standing::own_error : Standing::stuck);
}

std::optional<Lead> memory_kill(const IndexedEvidence& run, const StuckPod& stuck, const ContainerState* ending) {
  if (ending != nullptr ? ending->reason != "OOMKilled" : !stuck.pod->status.ends_with("OOMKilled")) {
    return std::nullopt;
  }
  const std::string limit = stuck.container == nullptr ? "" : value_at(stuck.container->limits, "memory");
  Lead lead = run.analysed("container-oom-killed", Standing::proven, {{"limit", limit}});
  lead.cite(ending != nullptr ? ending->at : stuck.pod->status_at);
  if (const Node* node = run.node(stuck.pod->node)) {
    for (const Condition& condition : node->conditions) {
      if (condition.type == "MemoryPressure" && condition.status == "True") {
        lead.signature = run.analysed("oom-killed-under-node-pressure", Standing::proven).signature;
        lead.cite(condition.at);
      }
    }
  }
  return lead;
}

/// All that is left when the log names no error.
Lead bare_crash(const IndexedEvidence& run, const StuckPod& stuck, const ContainerState* ending,
                const LogReading* log) {
  const int code = ending == nullptr ? -1 : ending->exit_code.value_or(-1);
  const int signal = code - 128;
  const bool is_fault = signal == 4 || signal == 6 || signal == 7 || signal == 8 || signal == 11;
  const char* id = is_fault                     ? "exit-by-fault"
                   : code == 126 || code == 127 ? "exit-command-not-run"
                   : code == 0                  ? "exit-without-error"
                   : code == 137                ? "exit-killed"
                                                : "crash-without-reason";
  const int restarts = stuck.container == nullptr ? stuck.pod->restarts : stuck.container->restarts;
  Lead lead = run.analysed(id, Standing::stuck,
                           {{"code", code < 0 ? "" : std::to_string(code)},
                            {"restarts", plural(restarts, "restart")},
                            {"signal", is_fault ? fmt::format("SIG{}", sigabbrev_np(signal)) : ""}});
  const bool has_restarted_since =
      stuck.container != nullptr && stuck.container->state.kind == ContainerState::Kind::running;
  if (log == nullptr || has_restarted_since) {
    lead.gaps.push_back(
        {GapKind::absent,
         fmt::format("the log of the run that crashed in pod {} is not in the evidence (kubectl logs --previous)",
                     stuck.pod->name)});
  } else {
    for (const Citation& line : log->telling_lines()) {
      lead.cite(line);
    }
    if (code < 0) {
      lead.gaps.push_back(
          {GapKind::absent,
           fmt::format("how the container in pod {} ended is not in the evidence (kubectl describe pod)",
                       stuck.pod->name)});
    }
  }
  lead.cite(ending == nullptr ? Citation() : ending->exit_at);
  if (const Event* back_off = last_event(stuck.events, "BackOff", "restarting")) {
    lead.cite(back_off->at);
  }
  return lead;
}

Lead unfinished_init(const IndexedEvidence& run, const StuckPod& stuck, const LogReading* log) {
  const Mark* progress = log == nullptr ? nullptr : log->last_progress();
  const bool is_server = progress != nullptr && progress->match.captures.contains("port");
  Lead lead = is_server ? run.analysed("init-container-is-a-server", Standing::proven, progress->match.captures)
                        : run.analysed("init-container-unfinished", Standing::dependent);
  if (log != nullptr) {
    lead.cite(log->cite(is_server ? progress->index : log->lines().size() - 1));
  } else {
    lead.gaps.push_back({GapKind::absent, fmt::format("the log of the init container in pod {} is not in the evidence",
                                                      stuck.pod->name)});
  }
  lead.cite(stuck.container == nullptr ? Citation() : stuck.container->at);
  return lead;
}

Lead bare_unreadiness(const IndexedEvidence& run, const StuckPod& stuck, const LogReading* log) {
  const Event* failure = last_event(stuck.events, "Unhealthy");
  // Every server refuses connections until it has started, so that alone says nothing of the probe.
  const bool is_answered = failure != nullptr && (!contains(failure->message, "connection refused") ||
                                                  (log != nullptr && log->last_progress() != nullptr));
  Lead lead = run.analysed(is_answered ? "probe-failing" : "pod-not-ready", Standing::victim);
  lead.cite(failure == nullptr ? Citation() : failure->at);
  if (log == nullptr) {
    lead.gaps.push_back({GapKind::absent, fmt::format("the log of pod {}, which is not Ready, is not in the evidence",
                                                      stuck.pod->name)});
  } else {
    for (const Citation& line : log->telling_lines()) {
      lead.cite(line);
    }
  }
  return lead;
}

/// What the state says where the log has no fatal error of the container's own.
Lead explain_by_state(const IndexedEvidence& run, const StuckPod& stuck, const ContainerState* ending,
                      const LogReading* log) {
  std::optional<Lead> lead = stuck.stage == Stage::init ? std::nullopt : misdirected_probe(run, stuck, log);
  if (!lead) {
    lead = stuck.stage == Stage::crashed ? probe_kill(run, stuck, log) : still_loading(run, stuck, log);
  }
  if (lead) {
    return *lead;
  }
  return stuck.stage == Stage::crashed ? bare_crash(run, stuck, ending, log)
         : stuck.stage == Stage::init  ? unfinished_init(run, stuck, log)
                                       : bare_unreadiness(run, stuck, log);
}

bool log_outweighs_state(const Lead& from_log, const Lead& from_state) {
  if (from_log.signature->category.empty()) {
    return false;
  }
  if (from_log.standing == Standing::stuck && (!from_log.signature->fatal || from_log.is_uncertain)) {
    return from_state.signature->category == "crash.software";  // a warning is better than nothing, but no more
  }
  if (from_log.standing == Standing::victim) {
    // Losing a peer explains an exit, but not a kill by a probe or a load that is still going on.
    return !from_state.is_cause() && from_state.signature->category != "readiness.probe";
  }
  return from_log.is_cause() ? from_log.signature->fatal || from_state.standing < Standing::proven
                             : from_state.standing < Standing::proven;
}

/// A process that lives on, or whose fate is not known, has failed only if its log ends in the error.
Leads unproven_log_leads(const LogReading& reading, bool needs_wrapper) {
  const std::size_t start = reading.fatal_start(false);
  Leads leads = reading.leads(start, k_survived);
  if (Lead* lead = standing_lead(leads)) {
    const auto last = std::find_if(reading.marks().rbegin(), reading.marks().rend(),
                                   [&](const Mark& mark) { return mark.match.signature == lead->signature; });
    if (lead->standing != Standing::proven || lead->signature->category.empty()) {
      lead->dismiss("it is not fatal by itself");
    } else if (needs_wrapper ? !reading.gave_up(start) : reading.carried_on_after(last->index)) {
      lead->dismiss(std::string(k_survived));
    } else {
      lead->standing = standing_in_pod(*lead);
      return leads;
    }
  }
  Leads degraded = reading.degradations();
  std::erase_if(leads,
                [&](const Lead& lead) { return std::ranges::count(degraded, lead.signature, &Lead::signature) > 0; });
  append(degraded, std::move(leads));
  return degraded;
}

}  // namespace

Leads container_leads(const IndexedEvidence& run, const StuckPod& stuck) {
  const ContainerState* ending = stuck.container == nullptr ? nullptr : last_ending(*stuck.container);
  const bool is_running = stuck.container != nullptr && stuck.container->state.kind == ContainerState::Kind::running;
  const std::vector<const Log*> logs = logs_for(run, stuck);
  std::optional<LogReading> shown;
  Leads leads;
  for (const Log* log : logs) {
    LogReading reading(log->excerpt, log->file, only(Place::log), run.catalogue);
    const bool ended = log->previous || (stuck.stage == Stage::crashed && !is_running);
    // A probe's kill leaves no error, so one from before the last progress would be one that was survived.
    const bool is_shared = log->container.empty() && stuck.pod->containers.size() > 1;
    Leads found =
        reading.leads(reading.fatal_start(ended && (is_shared || !probe_kill(run, stuck, &reading))), k_survived);
    if (standing_lead(found) == nullptr && !ended) {
      append(found, reading.degradations());
      std::ranges::stable_sort(found, std::greater<>(), &Lead::standing);
    }
    if (!shown || standing_lead(found) != nullptr) {
      shown = std::move(reading);
      leads = std::move(found);
    }
    if (standing_lead(leads) != nullptr) {
      break;
    }
  }

  const LogReading* log = shown ? &*shown : nullptr;
  std::optional<Lead> from_state = memory_kill(run, stuck, ending);
  const bool is_settled = from_state.has_value();
  from_state = is_settled ? from_state : explain_by_state(run, stuck, ending, log);
  if (Lead* from_log = standing_lead(leads)) {
    from_log->standing = standing_in_pod(*from_log);
    if (!is_settled && log_outweighs_state(*from_log, *from_state)) {
      from_state->dismiss("the log says why");
    } else {
      from_state->cite(from_log->evidence.front());
      from_log->dismiss(fmt::format("{} explains it", from_state->signature->id));
    }
  }
  leads.push_back(std::move(*from_state));
  return leads;
}

Leads ready_pod_leads(const IndexedEvidence& run, const Pod& pod) {
  Leads leads;
  // A restart matters if it fell into the test. Before that, the pod's being Ready has overtaken it.
  const Step* step = run.failed_step;
  for (const Container& container : pod.containers) {
    const ContainerState* ending = container.kind == Container::Kind::init ? nullptr : last_ending(container);
    if (ending == nullptr || pod.phase == "Succeeded") {
      continue;
    }
    const bool is_during_test = step != nullptr && step->role != StepRole::wait && ending->finished >= step->started;
    if (is_during_test || (!run.evidence.status && ending->reason == "OOMKilled")) {
      for (Lead& lead :
           container_leads(run, {&pod, &container, Stage::crashed, run.events_of("Pod", pod.name, pod.ns)})) {
        lead.container = &container;
        lead.standing = std::min(lead.standing, lead.standing > Standing::stuck ? Standing::indirect : Standing::hint);
        leads.push_back(std::move(lead));
      }
    }
  }
  for (const Log* log : run.logs_of(pod)) {
    if (!log->previous) {
      for (Lead& lead :
           unproven_log_leads(LogReading(log->excerpt, log->file, only(Place::log), run.catalogue), true)) {
        lead.standing = std::min(lead.standing, Standing::indirect);
        lead.captures.emplace("container", log->container);
        leads.push_back(std::move(lead));
      }
    }
  }
  return leads;
}

Leads loose_log_leads(const IndexedEvidence& run, const Log& log) {
  const signatures::Places places = only(Place::log) | (log.pod.empty() ? only(Place::step) : 0);
  const LogReading reading(log.excerpt, log.file, places, run.catalogue);
  Leads leads = unproven_log_leads(reading, false);
  const auto& marks = reading.marks();
  // What a script may get over is the answer where it is all that a command printed.
  const auto is_text = [](const Line& line) { return !trim(line.text).empty(); };
  if (!run.evidence.status && leads.size() == 1 && leads.front().is_cause() &&
      leads.front().signature->places == only(Place::step) && std::ranges::count_if(log.excerpt.lines, is_text) == 1) {
    leads.front().standing = std::max(leads.front().standing, capped_by_layer(leads.front(), Standing::indirect));
  }
  const bool ends_in_wrapper = !marks.empty() && marks.back().role() == Role::wrapper &&
                               (marks.back().signature().places & only(Place::log)) != 0 &&
                               !reading.carried_on_after(marks.back().index + 1);
  if (ends_in_wrapper &&
      std::ranges::all_of(leads, [](const Lead& lead) { return lead.standing == Standing::dismissed; })) {
    leads.push_back(run.analysed("gave-up-without-reason", Standing::victim));
    leads.back().subject = {Subject::Kind::file, log.file};
    leads.back().cite(reading.cite(marks.back().index));
  }
  for (Lead& lead : leads) {
    lead.standing = std::min(lead.standing, lead.is_cause() ? Standing::own_error : Standing::stuck);
    lead.captures.merge(Captures{{"pod", log.pod}, {"container", log.container}});
  }
  return leads;
}

}  // namespace rca::diagnose
