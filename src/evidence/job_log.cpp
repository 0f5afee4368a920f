#include "evidence/job_log.hpp"

#include <algorithm>
#include <cctype>

namespace rca::evidence {
namespace {

constexpr std::string_view k_run_header = "##[group]Run ";
constexpr std::size_t k_stamp_bytes = std::string_view("2026-06-01T00:00:07.1234567Z").size();
constexpr std::size_t k_second_bytes = std::string_view("2026-06-01T00:00:07").size();
constexpr std::size_t k_most_steps = 1000;
constexpr std::size_t k_most_settings = 200;
constexpr std::int64_t k_green_tail_lines = 60;

bool starts_with_stamp(std::string_view line) {
  return line.size() >= k_stamp_bytes && line[4] == '-' && line[10] == 'T' && line[19] == '.' &&
         line[k_stamp_bytes - 1] == 'Z';
}

std::string in_log_form(Time time) {
  return format_time(time).substr(0, k_second_bytes);
}

bool went_wrong(const Step& step) {
  return step.conclusion == "failure" || step.conclusion == "cancelled" || step.conclusion == "timed_out";
}

/// Without the API, a step that printed an error may have been allowed to fail. The last one before the clean-up is
/// the one that stopped the job.
void keep_one_failure(std::vector<Step>& steps) {
  Step* stopper = nullptr;
  for (Step& step : steps) {
    if (went_wrong(step) && (stopper == nullptr || step.role < StepRole::diagnostics)) {
      stopper = &step;
    }
  }
  for (Step& step : steps) {
    step.conclusion = &step == stopper ? step.conclusion : went_wrong(step) ? "tolerated" : "success";
  }
}

}  // namespace

bool is_job_log(std::string_view start) {
  static const Regex k_stamped(R"(^(?:[^\t\n]+\t[^\t\n]+\t)?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z )");
  return k_stamped.found_in(start.substr(0, 400)) || contains(start, k_run_header) ||
         contains(start, "##[error]Process completed with exit code");
}

std::vector<Step> listed_steps(const bundle::Job& job, const ReadOptions& options) {
  std::vector<Step> steps;
  steps.reserve(job.steps.size());
  for (const bundle::JobStep& step : job.steps) {
    steps.push_back({.name = options.redactor.clean(step.name),
                     .role = role_of_step(step.name, options.conventions),
                     .conclusion = options.redactor.clean(step.conclusion),
                     .started = step.started,
                     .completed = step.completed});
  }
  return steps;
}

JobLogReader::JobLogReader(const std::string& file, const bundle::Job* job, const ReadOptions& options,
                           FileFacts& facts)
    : m_file(file), m_options(options), m_facts(facts), m_console(file, options, facts) {
  if (job != nullptr) {
    facts.steps = listed_steps(*job, options);
  }
  for (std::size_t index = 0; index < facts.steps.size(); ++index) {
    if (const Step& step = facts.steps[index]; step.started && step.conclusion != "skipped") {
      const Time end = step.completed.value_or(*step.started + std::chrono::days(30));
      m_spans.push_back({index, in_log_form(*step.started), in_log_form(end), in_log_form(end + Seconds(1))});
    }
  }
  if (m_spans.empty()) {
    facts.steps = {{.name = "Set up job", .role = StepRole::setup}};
  }
  begin_step(m_spans.empty() ? 0 : m_spans.front().step);
}

void JobLogReader::feed(std::int64_t number, std::string_view line) {
  const std::string_view printed = strip_prefix(line);
  // A log that was copied from a terminal is padded with spaces.
  const std::string_view text = printed.substr(0, printed.find_last_not_of(" \t") + 1);
  if (read_echo(text)) {
    return;
  }
  if (text.starts_with(k_run_header)) {
    m_part = Part::header;
    m_header = trim(text.substr(k_run_header.size()));
    return;
  }
  if (text == "##[group] Inputs") {
    m_part = Part::inputs;
    return;
  }
  if (text == "Post job cleanup." || text == "Cleaning up orphan processes") {
    at_boundary("Post job cleanup");
  } else {
    catch_up();
  }
  read_output(number, printed);
}

std::string_view JobLogReader::strip_prefix(std::string_view line) {
  if (const std::string_view rest = after(after(line, "\t"), "\t");
      !starts_with_stamp(line) && starts_with_stamp(rest)) {
    const std::string_view step = before(after(line, "\t"), "\t");
    m_printed_step = step == "UNKNOWN STEP" ? "" : step;
    line = rest;
  }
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
    const bool is_runners =
        next == m_header || next.empty() || next == "with:" || next == "env:" || next == "##[endgroup]";
    m_part = is_runners ? Part::script : Part::output;
    if (is_runners) {
      at_boundary("Run " + shorten(m_header, 80));
    }
  }
  if (m_part == Part::output) {
    return false;
  }
  if (text == "##[endgroup]") {
    m_part = Part::output;
  } else if (text == "env:" || text == "with:") {
    m_part = Part::settings;
  } else if (m_part == Part::settings || m_part == Part::inputs) {
    read_setting(text);
  }
  return true;
}

void JobLogReader::read_setting(std::string_view text) {
  static const Regex k_setting(R"(^  ([\w-]{1,80}): (.{1,200})$)");
  const auto groups = m_facts.settings.size() < k_most_settings ? k_setting.search(text) : std::nullopt;
  if (groups && !names_a_secret((*groups)[1])) {
    const std::string name = to_upper(replace_all((*groups)[1], "-", "_"));
    const auto setting =
        m_facts.settings.emplace(m_options.redactor.clean(name), m_options.redactor.clean((*groups)[2])).first;
    if (m_part == Part::inputs) {
      m_facts.inputs.insert(*setting);
    }
  }
}

void JobLogReader::read_output(std::int64_t number, std::string_view text) {
  static const Regex k_upload(R"(^Artifact (.+?)(?: has been successfully uploaded|\.zip successfully finalized))");
  Step& step = m_facts.steps[m_step];
  if (text.starts_with("##[error]")) {
    m_saw_error = true;
    if (m_spans.empty()) {
      step.conclusion = contains(text, "operation was canceled") ? "cancelled" : "failure";
    }
  } else if (const auto upload = text.starts_with("Artifact ") ? k_upload.search(text) : std::nullopt) {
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
  // What a clean-up prints shows the cluster being taken down, not how it failed.
  if (m_output && (step.role == StepRole::cleanup || !m_console.feed(number, text))) {
    m_output->feed_line(number, text);
  }
}

/// Moves on by the clock alone, for steps that print no header. Returns whether it did.
bool JobLogReader::catch_up() {
  const std::size_t before = m_span;
  while (m_span + 1 < m_spans.size() && m_time > m_spans[m_span].overdue && m_time >= m_spans[m_span + 1].start) {
    ++m_span;
  }
  if (m_span != before) {
    begin_step(m_spans[m_span].step);
  }
  return m_span != before;
}

void JobLogReader::at_boundary(std::string_view name) {
  if (m_spans.empty() && m_facts.steps.size() < k_most_steps) {
    std::string title = m_options.redactor.clean(m_printed_step.empty() ? name : m_printed_step);
    const StepRole role = role_of_step(title, m_options.conventions);
    m_facts.steps.push_back({.name = std::move(title), .role = role, .started = parse_time(m_time)});
    begin_step(m_facts.steps.size() - 1);
  } else if (!catch_up() && m_span + 1 < m_spans.size()) {
    // A composite action prints a header for each inner step, so a header alone does not end a step.
    const bool is_over =
        m_time >= m_spans[m_span].end && (m_saw_error || m_facts.steps[m_step].conclusion != "failure");
    if (m_time.empty() || (is_over && m_time >= m_spans[m_span + 1].start)) {
      begin_step(m_spans[++m_span].step);
    }
  }
}

void JobLogReader::begin_step(std::size_t step) {
  end_step();
  m_step = step;
  m_saw_error = false;
  const Step& next = m_facts.steps[step];
  const bool is_green = next.conclusion == "success";
  if (!is_green || next.role != StepRole::cleanup) {
    m_output.emplace(m_options, only(signatures::Place::step),
                     is_green ? k_green_tail_lines : LogScanner::k_tail_lines);
  }
}

void JobLogReader::end_step() {
  m_console.end_section();
  if (m_output) {
    Step& step = m_facts.steps[m_step];
    step.file = m_file;
    step.output = m_output->finish();
    step.completed = m_spans.empty() ? parse_time(m_time) : step.completed;
    m_output.reset();
  }
}

void JobLogReader::finish() {
  end_step();
  m_console.finish();
  if (m_spans.empty()) {
    keep_one_failure(m_facts.steps);
  }
}

}  // namespace rca::evidence
