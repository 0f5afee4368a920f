#include "changes/new_lines.hpp"

#include "model/line_shape.hpp"
#include "signatures/ranking.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::changes {
namespace {

constexpr std::size_t k_lead_lines = 3;

/// The same for a workload's pods on any night.
std::string workload_of(const Log& log) {
  return masked_words(log.pod.empty() ? last_part(log.file, '/') : log.pod);
}

/// A log or a step's output, in which new lines are looked for.
struct Output {
  std::string name;  ///< for a gap
  const std::string& file;
  const Excerpt& excerpt;
  signatures::Place place;
  bool is_covered;
  bool is_under_suspicion;
};

std::vector<Output> outputs_to_search(const Evidence& failure, const Diagnosis& diagnosis, const Baseline& baseline) {
  const Finding& cause = diagnosis.cause.value();
  const std::string cited_file = cause.evidence.empty() ? "" : cause.evidence.front().file;
  // With no culprit and no cause, the lead may be in any pod's log.
  const bool searches_all = cause.pod.empty() && cause.is_bare_symptom;
  std::vector<Output> outputs;
  for (const Log& log : failure.logs) {
    const bool is_culprit = !cause.pod.empty() ? log.pod == cause.pod : log.pod.empty() && log.file == cited_file;
    const bool has_problem =
        std::ranges::find(diagnosis.pod_problems, log.pod, &PodProblem::pod) != diagnosis.pod_problems.end();
    if ((is_culprit || searches_all) && !log.excerpt.lines.empty()) {
      outputs.push_back({log.pod.empty() ? log.file : "pod " + log.pod, log.file, log.excerpt, signatures::Place::log,
                         baseline.covers(log), is_culprit || has_problem});
    }
  }
  for (const Step& step : failure.steps) {
    const auto is_cited = [&](const Line& line) {
      return step.file == cited_file && line.number == cause.evidence.front().line;
    };
    if (!step.file.empty() && ((step.name == diagnosis.failed_step && cause.pod.empty()) ||
                               std::ranges::any_of(step.output.lines, is_cited))) {
      outputs.push_back({fmt::format("step \"{}\"", step.name), step.file, step.output, signatures::Place::step,
                         baseline.covers(step), true});
    }
  }
  return outputs;
}

/// Rising with how much a new line tells.
enum class Worth { none, stack_frame, plain, alarming, cited };

Worth worth_of(const Citation& line, const Output& output, const Finding& cause,
               const signatures::Catalogue& catalogue) {
  static const Regex k_stack_frame(R"re(File "[^"]+", line \d+|^\s+at \S|\.go:\d+ \+0x|(?:^|\] |\) ) {4}|^\t)re");

  std::vector<signatures::Match> matches =
      catalogue.match(line.text, only(output.place) | only(signatures::Place::step));
  signatures::sort_matches(matches);
  const Role role = matches.empty() ? Role::progress : matches.front().signature->role;
  if (role == Role::benign || role == Role::wrapper) {
    return Worth::none;
  }
  const auto is_this = [&](const Citation& cited) { return cited.file == line.file && cited.line == line.line; };
  if (!cause.is_bare_symptom && !cause.evidence.empty() && is_this(cause.evidence.front())) {
    return Worth::cited;
  }
  if (k_stack_frame.found_in(line.text)) {
    return Worth::stack_frame;
  }
  return role == Role::progress ? Worth::plain : Worth::alarming;
}

/// The first of each new shape among the lines that the digest kept, last line first.
std::vector<Citation> new_in(const Output& output, const Baseline& baseline, std::set<std::uint64_t>& seen) {
  const Excerpt& excerpt = output.excerpt;
  std::vector<Line> lines = excerpt.lines;
  lines.insert(lines.end(), excerpt.latest_shapes.begin(), excerpt.latest_shapes.end());
  std::ranges::stable_sort(lines, {}, &Line::number);

  const bool has_all_shapes = !excerpt.shapes.empty() && excerpt.shapes.size() < k_most_shapes;
  std::vector<Citation> found;
  for (Line& line : lines) {
    const std::uint64_t shape = line_shape(line.text);
    // Shapes are taken before redaction, so a line that redaction changed can't be looked up.
    const bool is_comparable = !has_all_shapes || std::ranges::binary_search(excerpt.shapes, shape);
    if (is_comparable && !masked_words(line.text).empty() && !baseline.has_line(line.text) &&
        seen.insert(shape).second) {
      found.push_back({output.file, line.number, std::move(line.text)});
    }
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace

Baseline::Baseline(std::span<const Evidence> passes) {
  for (const Evidence& pass : passes) {
    for (const Log& log : pass.logs) {
      add(log.excerpt);
      if (!log.excerpt.shapes.empty()) {
        m_workloads.insert(workload_of(log));
      }
    }
    for (const Step& step : pass.steps) {
      add(step.output);
      if (!step.file.empty() && step.conclusion == "success" &&
          step.output.shapes.empty() == step.output.lines.empty()) {
        m_steps.insert(step.name);
      }
    }
  }
}

void Baseline::add(const Excerpt& excerpt) {
  m_shapes.insert(excerpt.shapes.begin(), excerpt.shapes.end());
  for (const Line& line : excerpt.lines) {
    m_shapes.insert(line_shape(line.text));
  }
  m_is_cut = m_is_cut || excerpt.shapes.size() >= k_most_shapes;
}

bool Baseline::has_line(std::string_view text) const {
  return m_shapes.contains(line_shape(text));
}

bool Baseline::covers(const Log& log) const {
  return m_workloads.contains(workload_of(log));
}

bool Baseline::covers(const Step& step) const {
  return m_steps.contains(step.name);
}

NewLines find_new_lines(const Evidence& failure, const Diagnosis& diagnosis, const Baseline& baseline,
                        const signatures::Catalogue& catalogue) {
  struct Candidate {
    std::tuple<bool, bool, Worth> rank;
    Citation line;
  };
  NewLines result;
  std::vector<Candidate> candidates;
  std::set<std::uint64_t> seen;
  for (const Output& output : outputs_to_search(failure, diagnosis, baseline)) {
    if (!output.is_covered) {
      if (output.is_under_suspicion && result.gaps.empty()) {
        result.gaps = {
            fmt::format("No recent pass has the output of {}, so its new lines are not known.", output.name)};
      }
      continue;
    }
    for (Citation& line : new_in(output, baseline, seen)) {
      if (const Worth worth = worth_of(line, output, *diagnosis.cause, catalogue); worth != Worth::none) {
        // A failed step always has something new to say, if only that it gave up on a pod.
        const bool is_of_troubled_pod = output.is_under_suspicion && output.place == signatures::Place::log;
        candidates.push_back({{worth == Worth::cited, is_of_troubled_pod, worth}, std::move(line)});
      }
    }
  }
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::rank);
  candidates.resize(std::min(candidates.size(), k_most_new_lines));
  for (Candidate& candidate : candidates) {
    result.lines.push_back(std::move(candidate.line));
  }
  if (baseline.is_cut() && !result.lines.empty()) {
    result.gaps.push_back(
        fmt::format("A recent pass printed over {} kinds of line, so a line may only seem new.", k_most_shapes));
  }
  return result;
}

Finding with_ordered_evidence(Finding cause, const std::vector<Citation>& new_lines, const Baseline& baseline) {
  std::vector<Citation>& lines = cause.evidence;
  const std::ptrdiff_t fixed = is_unknown(cause.category) || lines.empty() ? 0 : 1;
  std::stable_partition(lines.begin() + fixed, lines.end(),
                        [&](const Citation& line) { return !baseline.has_line(line.text); });
  // A hang is diagnosed from a line that passes print too, and so needs a lead as much as an unknown failure.
  const bool rests_on_usual_line =
      cause.prior == Verdict::undetermined && !lines.empty() && baseline.has_line(lines.front().text);
  if (new_lines.empty() || (!cause.is_bare_symptom && !rests_on_usual_line)) {
    return cause;
  }
  std::vector<Citation> ordered(lines.begin(), lines.begin() + fixed);
  const auto add = [&](const Citation& line) {
    const auto is_same = [&](const Citation& kept) { return kept.file == line.file && kept.line == line.line; };
    if (std::ranges::none_of(ordered, is_same)) {
      ordered.push_back(line);
    }
  };
  std::for_each_n(new_lines.begin(), std::min(new_lines.size(), k_lead_lines), add);
  std::ranges::for_each(lines, add);
  lines = std::move(ordered);
  cause.action = fmt::format("Start with this line, which the lane's recent passes never printed: \"{}\".{}{}",
                             shorten(trim(new_lines.front().text), 200), cause.action.empty() ? "" : " ", cause.action);
  return cause;
}

}  // namespace rca::changes
