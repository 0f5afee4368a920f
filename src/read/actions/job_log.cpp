#include "read/actions/job_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace rca::read {
namespace {

constexpr std::string_view k_run_header = "##[group]Run ";
constexpr std::size_t k_second_bytes = std::string_view("2026-06-01T00:00:07").size();
constexpr std::size_t k_most_steps = 1000;
constexpr std::size_t k_most_settings = 2000;
constexpr std::size_t k_most_name_bytes = 80;
constexpr std::size_t k_most_setting_bytes = 200;
constexpr std::size_t k_most_input_bytes = 4096;
constexpr std::size_t k_most_seconds = 100'000;
constexpr std::int64_t k_green_tail_lines = 60;

void put_setting(StringMap& settings, const std::string& name, const std::string& value) {
  if (settings.size() < k_most_settings) {
    settings.emplace(name, value);
  }
}

/// In a copy of the web page, the errors that no program would print.
bool is_runners_own_error(std::string_view text) {
  static const Regex k_error(
      R"(^Error: (?:Process completed with exit code|The operation was canceled\.|The process '.*' failed with exit|)"
      R"(The action .*has timed out|The runner has received a shutdown signal|Executing the custom container))");
  return text.starts_with("Error: ") && k_error.found_in(text);
}

/// The runner prints this before it starts an action, and so below the last line of the step before.
bool is_notice_of_next_step(std::string_view text) {
  static const Regex k_notice(R"(^Node \d+ is being deprecated\. This workflow is running with Node )");
  return text.starts_with("Node ") && k_notice.found_in(text);
}

/// A script fails only by the runner's word, which is its exit code or else its last line. Any other error that it has
/// marked is an annotation.
bool only_annotated(const Step& step) {
  static const Regex k_runners(R"(^##\[error\](?:Process completed with exit code|The (?:action|runner|process) ))");
  const std::vector<Line>& lines = step.output.lines;
  return step.conclusion == "failure" && !lines.empty() && !lines.back().text.starts_with("##[") &&
         std::ranges::none_of(lines, [](const Line& line) { return k_runners.found_in(line.text); });
}

/// An action fails with an error and its stack, or little else, as its last words.
bool ends_in_error(const Step& step) {
  const auto last = std::find_if(step.output.lines.rbegin(), step.output.lines.rend(), [](const Line& line) {
    return !line.text.starts_with(' ') && !line.text.starts_with("Warning: ");
  });
  return last != step.output.lines.rend() && last->text.starts_with("Error: ");
}

}  // namespace

bool is_job_log(std::string_view start) {
  static const Regex k_stamped(R"(^(?:[^\t\n]+\t[^\t\n]+\t)?[^\x00-\x7F]{0,9}\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z )");
  return k_stamped.found_in(start.substr(0, 800)) || contains(start, k_run_header) ||
         contains(start, "##[error]Process completed with exit code");
}

std::vector<Step> listed_steps(const Job& job, const ReadOptions& options) {
  std::vector<Step> steps;
  steps.reserve(job.steps.size());
  for (const JobStep& step : job.steps) {
    steps.push_back({.name = options.redactor.clean(step.name),
                     .role = role_of_step(step.name, options.conventions),
                     .conclusion = options.redactor.clean(step.conclusion),
                     .started = step.started,
                     .completed = step.completed});
  }
  return steps;
}

bool went_wrong(const Step& step) {
  return step.conclusion == "failure" || step.conclusion == "cancelled" || step.conclusion == "timed_out";
}

void keep_one_failure(std::vector<Step>& steps) {
  Step* stopper = nullptr;
  for (Step& step : steps) {
    // No step goes on after a cancellation but those that always run.
    const bool may_go_on = stopper != nullptr && stopper->conclusion != "cancelled" && !is_afterwards(step.role);
    if (went_wrong(step) && (stopper == nullptr || may_go_on)) {
      stopper = &step;
    }
  }
  for (Step& step : steps) {
    if (step.conclusion.empty()) {
      step.conclusion = "success";
    } else if (went_wrong(step) && &step != stopper) {
      step.conclusion = "tolerated";
    }
  }
}

JobLogReader::JobLogReader(const std::string& file, const Job* job, const ReadOptions& options, FileFacts& facts,
                           Form form)
    : m_file(file),
      m_options(options),
      m_facts(facts),
      m_form(form),
      m_console(file, options, facts),
      m_clock(facts.steps = listed_steps(job == nullptr ? Job() : *job, options)) {
  if (m_clock.empty()) {
    facts.steps = {{.name = "Set up job", .role = StepRole::setup}};
  }
  begin_step(m_clock.empty() ? 0 : m_clock.step());
}

void JobLogReader::name_step(std::string_view name) {
  m_printed_step = shorten(name, k_most_job_name_bytes);
  m_is_new_printed_step = !name.empty() && name != "Set up job";
  m_part = Part::output;
}

void JobLogReader::feed(std::int64_t number, std::string_view line) {
  const std::string_view printed = strip_stamp(line);
  // A log that was copied from a terminal is padded with spaces.
  const std::string_view text = printed.substr(0, printed.find_last_not_of(" \t") + 1);
  if (read_echo(text) || (text.starts_with("##[") && read_mark(text)) || is_notice_of_next_step(text)) {
    return;
  }
  if (!m_clock.empty()) {
    m_clock.pass(m_time);
    follow_clock();
  }
  read_runners_line(text);
  if (m_is_new_printed_step && m_clock.empty()) {
    add_step(m_printed_step);
  }
  if (text.starts_with("##[error]") || (m_form == Form::page_copy && is_runners_own_error(trim(text)))) {
    read_error(text);
  }
  read_output(number, printed);
  if (!m_clock.empty() && text.starts_with("Complete job name: ")) {
    m_clock.at_end_of_set_up(m_time);
    follow_clock();
  }
}

std::string_view JobLogReader::strip_stamp(std::string_view line) {
  if (!starts_with_stamp(line)) {
    return line;
  }
  m_time = line.substr(0, k_second_bytes);
  return line.substr(std::min(line.size(), k_stamp_bytes + 1));
}

/// The echoed script holds messages that never fired. Returns whether the line is part of it.
bool JobLogReader::read_echo(std::string_view text) {
  if (m_part == Part::header) {
    // A program may print a group that starts with "Run" too, but the runner's repeats its title or lists settings.
    const std::string_view next = trim(text);
    const bool is_runners = next == m_header || next.empty() || next == "with:" || next == "env:" ||
                            next == "##[endgroup]" || next.starts_with("shell: ");
    m_part = is_runners ? Part::script : Part::output;
    if (is_runners) {
      at_header();
    }
  }
  if (m_part == Part::output) {
    return false;
  }
  if (text == "##[endgroup]") {
    m_part = Part::output;
  } else if (text.starts_with("shell: ")) {
    m_is_script = true;
  } else if (m_part != Part::inputs && (text == "env:" || text == "with:")) {
    m_part = Part::settings;
  } else if (m_part == Part::settings || m_part == Part::inputs) {
    read_setting(text);
  }
  return true;
}

/// Returns whether the line only gives the log its structure.
bool JobLogReader::read_mark(std::string_view text) {
  if (text.starts_with(k_run_header)) {
    m_part = Part::header;
    m_header = trim(text.substr(k_run_header.size()));
  } else if (text == "##[group] Inputs") {
    m_part = Part::inputs;
  } else if (text.starts_with("##[start-action ")) {
    // It names an inner step of a composite action by its script, even if the step is then skipped.
    ++m_composite_depth;
  } else if (text.starts_with("##[end-action ")) {
    m_composite_depth = std::max(m_composite_depth - 1, 0);
    if (m_clock.empty() && contains(text, ";outcome=failure;conclusion=success")) {
      m_facts.steps[m_step].conclusion = "tolerated";
    }
  } else {
    return false;
  }
  return true;
}

void JobLogReader::read_setting(std::string_view text) {
  static const Regex k_setting(R"(^  ([\w-]+): +(\S.*)$)");
  const auto groups = k_setting.search(text);
  if (!groups || (*groups)[1].size() > k_most_name_bytes || names_a_secret((*groups)[1])) {
    return;
  }
  const std::string name = m_options.redactor.clean(to_upper(replace_all((*groups)[1], "-", "_")));
  const std::string_view value = (*groups)[2];
  if (m_part == Part::inputs) {
    put_setting(m_facts.inputs, name, shorten(m_options.redactor.clean(value), k_most_input_bytes));
  }
  if (value.size() <= k_most_setting_bytes && !m_facts.settings.contains(name)) {
    put_setting(m_facts.settings, name, m_options.redactor.clean(value));
  }
}

/// The lines with which the runner opens and names what has no header.
void JobLogReader::read_runners_line(std::string_view text) {
  if (text == "Post job cleanup.") {
    m_facts.reaches_job_end = true;
    if (m_composite_depth == 0) {
      at_own_step("Post job cleanup", "Post ", StepRole::cleanup);
    }
  } else if (text == "Cleaning up orphan processes") {
    m_facts.reaches_job_end = true;
    at_own_step("Complete job", "Complete job", StepRole::cleanup);
  } else if (text.starts_with("A job started hook has been configured")) {
    at_own_step("Set up runner", "Set up runner", StepRole::setup);
    m_awaits_hook = true;
  } else if (text.starts_with("A job completed hook has been configured")) {
    at_own_step("Complete runner", "Complete runner", StepRole::cleanup);
    m_awaits_hook = true;
  } else if (text.starts_with("Current runner version: ")) {
    m_saw_set_up = true;
  } else if (text.starts_with("Complete job name: ") && m_facts.job.empty()) {
    m_saw_set_up = true;
    m_facts.job = shorten(m_options.redactor.clean(after(text, ": ")), k_most_job_name_bytes);
  }
}

void JobLogReader::read_error(std::string_view text) {
  static const Regex k_refusal(R"(^##\[error\](?:The template is not valid|Can't find 'action\.yml'|\S+ \(Line: \d))");
  // Some actions mark all that a tool writes to its standard error.
  static const Regex k_notice(R"(^##\[error\]\s*(?:\[notice\]|WARNING: |DEPRECATION: ))");
  if (k_notice.found_in(text)) {
    return;
  }
  if (m_clock.empty()) {
    m_facts.steps[m_step].conclusion = contains(text, "operation was canceled") ? "cancelled" : "failure";
    return;
  }
  if (k_refusal.found_in(text)) {
    m_clock.at_refusal(m_time);
    follow_clock();
  }
  m_clock.at_error();
}

void JobLogReader::read_output(std::int64_t number, std::string_view text) {
  static const Regex k_upload(R"(^Artifact (.+?)(?: has been successfully uploaded|\.zip successfully finalized))");
  Step& step = m_facts.steps[m_step];
  if (const auto upload = text.starts_with("Artifact ") ? k_upload.search(text) : std::nullopt) {
    if (m_facts.uploads.size() < k_most_steps) {
      m_facts.uploads.emplace_back((*upload)[1]);
    }
  }
  for (const Regex& mark : m_options.conventions.retry_marks) {
    if (const auto groups = mark.found_in(text) ? mark.search(text) : std::nullopt) {
      const std::int64_t attempt =
          std::min<std::int64_t>(parse_integer(mark.named(*groups)["attempt"]).value_or(0), 1000);
      step.retries = std::max(step.retries, static_cast<int>(attempt) - 1);
    }
  }
  for (const Regex& mark : m_options.conventions.source_commits) {
    if (const auto groups = mark.found_in(text) ? mark.search(text) : std::nullopt) {
      auto parts = mark.named(*groups);
      put_setting(m_facts.source_commits, m_options.redactor.clean(parts["name"]),
                  m_options.redactor.clean(parts["commit"]));
    }
  }
  if (m_tests) {
    m_tests->feed(number, text);
  }
  // What a clean-up prints shows the cluster being taken down, not how it failed.
  if (m_output && (step.role == StepRole::cleanup || !m_console.feed(number, text))) {
    m_output->feed_line(number, text);
    if (m_time != m_noted_time && m_seconds.size() < k_most_seconds) {
      m_noted_time = m_time;
      m_seconds[number] = parse_time(m_time);
    }
  }
}

void JobLogReader::at_header() {
  if (std::exchange(m_awaits_hook, false) && m_header.starts_with('\'')) {
    return;
  }
  if (m_clock.empty()) {
    add_step("Run " + shorten(m_options.redactor.clean(m_header), 80));
    return;
  }
  if (m_composite_depth == 0) {
    m_clock.at_header(m_time, "Run " + m_header);
  } else {
    m_clock.pass(m_time);
  }
  follow_clock();
}

void JobLogReader::at_own_step(std::string_view name, std::string_view listed_as, StepRole role) {
  if (m_clock.empty()) {
    add_step(name, role);
  } else {
    m_clock.at_own_step(m_time, listed_as);
    follow_clock();
  }
}

void JobLogReader::add_step(std::string_view name, std::optional<StepRole> role) {
  m_is_new_printed_step = false;
  if (m_facts.steps.size() >= k_most_steps) {
    add_once(m_facts.gaps,
             fmt::format("{}: more than the limit of {} steps; the rest were read as one", m_file, k_most_steps));
    return;
  }
  std::string title = m_options.redactor.clean(m_printed_step.empty() ? name : m_printed_step);
  const StepRole own_role = role.value_or(role_of_step(title, m_options.conventions));
  m_facts.steps.push_back({.name = std::move(title), .role = own_role, .started = parse_time(m_time)});
  begin_step(m_facts.steps.size() - 1);
}

void JobLogReader::follow_clock() {
  if (m_clock.step() != m_step) {
    m_composite_depth = 0;
    begin_step(m_clock.step());
  }
}

void JobLogReader::begin_step(std::size_t step) {
  end_step();
  // The last step of a log that was cut off is left as it is.
  if (std::exchange(m_is_script, false) && m_clock.empty() && only_annotated(m_facts.steps[m_step])) {
    m_facts.steps[m_step].conclusion.clear();
  }
  m_step = step;
  const Step& next = m_facts.steps[step];
  const bool is_green = next.conclusion == "success";
  if (!is_green || next.role != StepRole::cleanup) {
    m_tests.emplace(m_file, m_options.redactor);
    m_output.emplace(m_options, only(signatures::Place::step) | only(signatures::Place::log),
                     is_green ? k_green_tail_lines : LogScanner::k_tail_lines);
  }
}

void JobLogReader::end_step() {
  m_console.end_section();
  if (m_output) {
    Step& step = m_facts.steps[m_step];
    step.file = m_file;
    step.output = m_output->finish();
    for (Line& line : step.output.lines) {
      if (const auto next = m_seconds.upper_bound(line.number); next != m_seconds.begin()) {
        line.time = std::prev(next)->second;
      }
    }
    m_seconds.clear();
    m_noted_time.clear();
    if (m_clock.empty()) {
      step.completed = parse_time(m_time);
    }
    m_output.reset();
    m_tests->finish(!went_wrong(step), m_facts.tests);
    m_tests.reset();
  }
}

/// For a copy without any error that is surely the runner's.
void JobLogReader::settle_page_copy() {
  std::vector<Step>& steps = m_facts.steps;
  const auto last_work =
      std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return !is_afterwards(step.role); });
  const auto doubtful = std::find_if(last_work, steps.rend(), ends_in_error);
  if (doubtful != steps.rend() && doubtful == last_work) {
    doubtful->conclusion = "failure";
  } else if (doubtful != steps.rend()) {
    m_facts.gaps.push_back(fmt::format(
        "{}: the step '{}' ends in an error, and a copy of the web page does not show whether that failed the job",
        m_file, doubtful->name));
  } else if (!m_facts.reaches_job_end && !steps.back().output.lines.empty()) {
    // Whoever copies a part of a step stops at its error.
    m_facts.logs.push_back({.file = m_file, .excerpt = steps.back().output});
  }
}

void JobLogReader::finish() {
  end_step();
  m_console.finish();
  if (!m_clock.empty()) {
    return;
  }
  if (Step& first = m_facts.steps.front(); !m_saw_set_up) {
    first.name = "Unnamed step";
    first.role = StepRole::other;
  }
  if (m_form == Form::page_copy && std::ranges::none_of(m_facts.steps, went_wrong)) {
    settle_page_copy();
  }
  keep_one_failure(m_facts.steps);
}

}  // namespace rca::read
