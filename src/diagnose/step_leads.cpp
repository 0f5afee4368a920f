#include "diagnose/step_leads.hpp"

#include "diagnose/log_reading.hpp"

#include <algorithm>

namespace rca::diagnose {
namespace {

using signatures::Place;

constexpr std::int64_t k_end_of_failed_step = 150;  // lines
constexpr std::int64_t k_failure_block = 40;
constexpr std::int64_t k_end_of_green_step = 12;

std::size_t index_from_end(const LogReading& output, std::int64_t lines) {
  const auto& all = output.lines();
  return all.size() - std::min<std::size_t>(all.size(), lines);
}

/// A step's errors count from the start of the first test that failed; without tests, from near the step's end. Either
/// way not from before the step last moved on.
std::size_t start_of_failure(const LogReading& output) {
  const auto& lines = output.lines();
  const auto& marks = output.marks();
  const auto failed_test = std::ranges::find_if(marks, [](const Mark& mark) {
    return mark.role() == Role::symptom && layer_of(mark.signature().category) == Layer::test;
  });
  const auto last_error =
      std::find_if(marks.rbegin(), marks.rend(), [](const Mark& mark) { return mark.role() >= Role::symptom; });
  const auto anchor = failed_test != marks.end() ? std::make_reverse_iterator(failed_test + 1) : last_error;
  std::int64_t from = lines.back().number - k_end_of_failed_step;
  if (failed_test != marks.end()) {
    from = std::min(from, lines[failed_test->index].number - k_failure_block);
  }
  if (const auto moved_on = std::ranges::find(anchor, marks.rend(), Role::progress, &Mark::role);
      moved_on != marks.rend()) {
    from = std::max(from, lines[moved_on->index].number);
  }
  return std::ranges::lower_bound(lines, from, {}, &Line::number) - lines.begin();
}

/// A test's name and its failure stand on different lines, which different signatures match.
void share_test_name(Leads& leads) {
  const auto named = std::ranges::find_if(leads, [](const Lead& lead) { return lead.captures.contains("test"); });
  if (named != leads.end() && leads.front().layer() == Layer::test) {
    leads.front().captures.emplace("test", named->captures.at("test"));
  }
}

void add_stall(const IndexedEvidence& run, const LogReading& output, Leads& leads) {
  if (const auto stall = output.stalled_counter()) {
    leads.push_back(run.analysed("counter-stopped", Standing::symptom,
                                 {{"counter", stall->counter}, {"lines", std::to_string(stall->lines)}}));
    leads.back().cite(output.cite(stall->index));
  }
}

Standing standing_in_step(const Lead& lead, bool was_waiting) {
  if (lead.signature->category.empty()) {
    return Standing::dismissed;
  }
  if (lead.standing != Standing::proven || is_cancellation(lead.signature->category)) {
    return lead.is_cause() ? Standing::victim : Standing::hint;
  }
  if (!lead.is_cause()) {
    return lead.signature->role == Role::victim ? Standing::victim : Standing::symptom;
  }
  const bool is_decisive = !was_waiting && lead.signature->rank != signatures::Rank::fallback;
  return capped_by_layer(lead, is_decisive ? Standing::stopped_job : Standing::indirect);
}

void read_failed_step(const IndexedEvidence& run, const Step& step, StepLeads& result) {
  const LogReading output(step.output, step.file, only(Place::step), run.catalogue);
  Leads leads = output.leads(start_of_failure(output), "the step went on long after it");
  if (standing_lead(leads) == nullptr) {
    leads = output.leads(0, "");
    for (Lead& lead : leads) {
      lead.is_uncertain = true;
    }
  }
  if (&step == run.failed_step) {
    const auto wrapper = std::ranges::find_if(output.marks(), [](const Mark& mark) {
      return mark.role() == Role::wrapper && mark.signature().rank != signatures::Rank::fallback;
    });
    result.ending = wrapper == output.marks().end() ? Citation() : output.cite(wrapper->index);
    result.telling = output.telling_lines();
    result.was_waiting = step.role == StepRole::wait || std::ranges::any_of(output.marks(), [](const Mark& mark) {
                           return mark.signature().cause == "wait-timed-out";
                         });
  }
  if (Lead* lead = standing_lead(leads)) {
    lead->standing = standing_in_step(*lead, step.role == StepRole::wait);
    if (&step != run.failed_step) {
      lead->standing = std::min(lead->standing, is_afterwards(step.role) ? Standing::hint : Standing::symptom);
    }
  }
  share_test_name(leads);
  if (step.role == StepRole::benchmark || step.role == StepRole::test) {
    add_stall(run, output, leads);
  }
  append(result.leads, std::move(leads));
}

/// A pipe without pipefail turns a failed command into a green step, which then ends in the error.
Leads swallowed_errors(const IndexedEvidence& run, const Step& step, bool is_only_explanation) {
  const LogReading output(step.output, step.file, only(Place::step), run.catalogue);
  const std::size_t end = index_from_end(output, k_end_of_green_step);
  Leads leads =
      output.leads(output.gave_up(0) && step.role == StepRole::deploy ? 0 : end, "its step went on, and passed");
  Lead* lead = standing_lead(leads);
  if (lead == nullptr) {
    return leads;
  }
  if (!lead->is_cause() || lead->standing != Standing::proven) {
    lead->dismiss("its step passed");
  } else if (!is_only_explanation) {
    lead->dismiss("its step passed, and the failed step has an error of its own");
  } else {
    const bool broke_deploy = step.role == StepRole::deploy && lead->layer() == Layer::deploy;
    lead->standing = capped_by_layer(*lead, broke_deploy                    ? Standing::proven
                                            : step.role == StepRole::deploy ? Standing::indirect
                                                                            : Standing::victim);
    lead->captures["swallowed_in"] = step.name;
  }
  return leads;
}

Leads annotation_leads(const IndexedEvidence& run) {
  Leads leads;
  for (const Citation& annotation : run.evidence.annotations) {
    if (std::optional<Lead> lead = run.matched(Place::annotation, "", "", annotation.text, annotation)) {
      lead->standing = lead->signature->fatal ? Standing::proven : Standing::indirect;
      lead->standing = standing_in_step(*lead, lead->layer() != Layer::ci);
      lead->subject = {Subject::Kind::annotation};
      leads.push_back(std::move(*lead));
    }
  }
  return leads;
}

}  // namespace

StepLeads step_leads(const IndexedEvidence& run) {
  StepLeads result;
  const auto name_after = [&](std::size_t from, const Step& step) {
    for (Lead& lead : std::span(result.leads).subspan(from)) {
      lead.subject = {Subject::Kind::step, step.name};
      lead.captures.emplace("step", step.name);
    }
  };
  for (const Step& step : run.evidence.steps) {
    if ((&step == run.failed_step || step.conclusion == "failure") && !step.output.lines.empty()) {
      const std::size_t from = result.leads.size();
      read_failed_step(run, step, result);
      name_after(from, step);
    }
  }
  const bool is_unexplained = std::ranges::none_of(result.leads, [](const Lead& lead) {
    return lead.standing >= Standing::symptom && lead.layer() != Layer::routing;
  });
  for (const Step& step : run.evidence.steps) {
    if (run.failed_step != nullptr && &step < run.failed_step && step.conclusion == "success" &&
        !step.output.lines.empty()) {
      const std::size_t from = result.leads.size();
      append(result.leads, swallowed_errors(run, step, is_unexplained));
      name_after(from, step);
    }
  }
  append(result.leads, annotation_leads(run));
  return result;
}

}  // namespace rca::diagnose
