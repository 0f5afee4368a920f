#include "triage/look_back.hpp"

#include "evidence/legs.hpp"
#include "support/output_file.hpp"
#include "support/parallel.hpp"
#include "support/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::triage {
namespace {

constexpr std::array<std::string_view, 2> k_trusted_events = {"schedule", "workflow_dispatch"};
// Older runs are seldom rerun, so they are listed again only when they are reported.
constexpr std::chrono::days k_settling_time{3};
constexpr Seconds k_longest_limit_wait{130};
constexpr unsigned k_attempts_at_once = 6;
// The run, its jobs, a log, the artifact list and two artifacts.
constexpr std::int64_t k_requests_an_attempt = 6;
constexpr int k_most_failures_in_a_row = 12;
constexpr std::size_t k_most_named_failures = 5;

diagnosis::Outcome listed_outcome(bundle::Run run, const Workbench& workbench) {
  for (std::string* text : {&run.path, &run.name, &run.title, &run.sha, &run.url}) {
    *text = workbench.redactor.clean(*text);
  }
  const evidence::Leg leg = evidence::legs_of(run, {}, workbench.config.conventions).front();
  const evidence::Evidence known{.run = run,
                                 .lane = leg.lane,
                                 .started = run.started,
                                 .completed = leg.status == evidence::Status::running ? std::nullopt : run.updated};
  return outcome_of(known, {.status = leg.status}, diagnosis::Depth::listed);
}

// A list made for other lane settings says nothing of these.
std::string lanes_scope(const evidence::Conventions& conventions) {
  return fmt::format("{} except {}", join(conventions.lane_workflows, " "), join(conventions.ignored_workflows, " "));
}

}  // namespace

bool is_trusted(const bundle::Run& run, const github::Repository& repository) {
  return std::ranges::count(k_trusted_events, run.event) > 0 && !run.branch.empty() &&
         run.branch == repository.default_branch && run.repository == repository.full_name &&
         (run.head_repository.empty() || run.head_repository == run.repository) && run.created;
}

LookBack::LookBack(const Sources& sources, const Workbench& workbench)
    : m_store(sources.store), m_client(sources.github), m_workbench(workbench) {
  if (m_client != nullptr) {
    m_client->session().set_longest_wait(k_longest_limit_wait);
  }
}

Strings LookBack::list_lanes(const Strings& repositories, Period range, Time reported_from) {
  if (m_client == nullptr) {
    return repositories;
  }
  const Progress progress("Listing runs");
  Strings names;
  std::string first_error;
  bool has_anything = false;
  for (std::string name : repositories) {
    try {
      const github::Repository repository = m_client->repository(name);
      name = repository.full_name;
      list(repository, "", range, reported_from);
      m_listed_repositories.insert(name);
      has_anything = true;
    } catch (const github::ApiError& error) {
      first_error = first_error.empty() ? error.what() : first_error;
      m_list_gaps.push_back(fmt::format("The runs of {} could not be listed, so only stored ones are shown: {}", name,
                                        m_workbench.redactor.clean(error.what())));
      has_anything |= error.is_passing() && !m_store.outcomes({name, "", 0, reported_from, range.to}).empty();
    }
    add_once(names, name);
  }
  if (!has_anything) {
    throw Error(first_error);
  }
  return names;
}

void LookBack::list_workflow(const github::Repository& repository, const bundle::Run& run, Period range) {
  try {
    const std::string file(last_part(run.path, '/'));
    list(repository, run.workflow_id == 0 ? file : std::to_string(run.workflow_id), range, range.to);
  } catch (const github::ApiError& error) {
    m_list_gaps.push_back("The lane's other runs could not be listed: " + m_workbench.redactor.clean(error.what()));
  }
}

void LookBack::list(const github::Repository& repository, const std::string& workflow, Period range,
                    Time reported_from) {
  const evidence::Conventions& conventions = m_workbench.config.conventions;
  const std::string scope = workflow.empty() ? lanes_scope(conventions) : "workflow " + workflow;
  const Time from = std::min(m_store.listed_until(repository.full_name, scope, range.from), reported_from);
  if (from >= range.to) {
    return;
  }
  std::array<std::vector<github::RunRecord>, k_trusted_events.size()> lists;
  parallel_for(lists.size(), lists.size(), [&](std::size_t i) {
    lists.at(i) = m_client->runs(repository.full_name, {.from = from,
                                                        .to = range.to - Seconds{1},
                                                        .event = std::string(k_trusted_events.at(i)),
                                                        .branch = repository.default_branch,
                                                        .workflow = workflow});
  });
  m_store.transaction([&] {
    for (auto& records : lists) {
      for (github::RunRecord& record : records) {
        if (is_trusted(record.run, repository) && (!workflow.empty() || is_lane_workflow(record.run, conventions))) {
          add_listed(std::move(record));
        }
      }
    }
    m_store.mark_listed(repository.full_name, scope, from, std::min(range.to, now() - k_settling_time));
  });
}

void LookBack::add_listed(github::RunRecord record) {
  m_store.put({listed_outcome(record.run, m_workbench)});
  m_listed[record.run.id] = std::move(record);
}

bool LookBack::fetch(const std::vector<Want>& wants) {
  std::vector<const Want*> fresh;
  for (const Want& want : wants) {
    if (m_client != nullptr && m_wanted.emplace(want.run_id, want.attempt, want.reach).second) {
      fresh.push_back(&want);
    }
  }
  Progress progress("Reading runs", std::ssize(fresh));
  parallel_for(fresh.size(), k_attempts_at_once, [&](std::size_t i) {
    if (reserve_requests()) {
      fetch_one(*fresh[i]);
    }
    progress.add_done();
  });
  return !fresh.empty();
}

bool LookBack::reserve_requests() {
  const std::scoped_lock lock(m_mutex);
  const auto remaining = m_client->session().remaining_budget();
  const std::int64_t needed = m_workbench.config.request_reserve + m_reserved_requests + k_requests_an_attempt;
  m_is_out_of_budget |= remaining && *remaining < needed;
  if (m_is_out_of_budget || m_failures_in_a_row >= k_most_failures_in_a_row) {
    ++m_unread;
    return false;
  }
  m_reserved_requests += k_requests_an_attempt;
  return true;
}

void LookBack::fetch_one(const Want& want) {
  Reading reading;
  try {
    const auto listed = m_listed.find(want.run_id);
    const bool is_listed = listed != m_listed.end() && listed->second.run.attempt == want.attempt;
    const github::Attempt attempt{
        want.repository, is_listed ? listed->second : m_client->run(want.repository, want.run_id, want.attempt),
        m_client->jobs(want.repository, want.run_id, want.attempt)};
    reading = read_attempt(*m_client, attempt, want.reach, m_workbench, true);
  } catch (const WriteError&) {
    throw;
  } catch (const Error& error) {
    note_failure(want, error);
    return;
  }
  const std::scoped_lock lock(m_mutex);
  m_reserved_requests -= k_requests_an_attempt;
  m_failures_in_a_row = 0;
  if (reading.incomplete) {
    m_failures[{want.run_id, want.attempt}] = "a download failed, and will be tried again next time";
  }
  store_reading(m_store, std::move(reading), want.created);
}

void LookBack::note_failure(const Want& want, const Error& error) {
  const std::scoped_lock lock(m_mutex);
  m_reserved_requests -= k_requests_an_attempt;
  if (dynamic_cast<const github::BudgetExhausted*>(&error) != nullptr) {
    m_is_out_of_budget = true;
    ++m_unread;
    return;
  }
  const auto* refusal = dynamic_cast<const github::ApiError*>(&error);
  m_failures_in_a_row += refusal != nullptr && !refusal->is_gone() ? 1 : 0;
  m_failures[{want.run_id, want.attempt}] = m_workbench.redactor.clean(error.what());
}

Strings LookBack::gaps() const {
  Strings gaps = m_list_gaps;
  if (m_unread > 0) {
    gaps.push_back(fmt::format(
        "{}, with {} still to read. Streaks and verdicts may be short of them; the next run "
        "resumes there.",
        m_is_out_of_budget ? "The API request budget ran low" : "GitHub kept failing", plural(m_unread, "attempt")));
  }
  std::size_t named = 0;
  for (auto failure = m_failures.rbegin(); failure != m_failures.rend() && named < k_most_named_failures; ++failure) {
    const auto [run_id, attempt] = failure->first;
    gaps.push_back(fmt::format("Attempt {} of run {} was not read in full: {}", attempt, run_id, failure->second));
    ++named;
  }
  if (m_failures.size() > named) {
    gaps.push_back(fmt::format("{} more could not be read in full.", m_failures.size() - named));
  }
  return gaps;
}

std::vector<diagnosis::Outcome> stored_lanes(const history::Store& store, const Strings& repositories, Period range,
                                             const evidence::Conventions& conventions) {
  std::map<std::string, bool> is_lane;  // --run-id also stores runs of other workflows
  std::vector<diagnosis::Outcome> outcomes;
  for (const std::string& repository : repositories) {
    for (diagnosis::Outcome& outcome : store.outcomes({.repository = repository, .from = range.from, .to = range.to})) {
      const auto [known, is_first] = is_lane.try_emplace(outcome.lane.workflow);
      if (is_first) {
        known->second = is_lane_workflow(bundle::Run{.path = outcome.lane.workflow + ".yaml"}, conventions);
      }
      if (known->second) {
        outcomes.push_back(std::move(outcome));
      }
    }
  }
  return outcomes;
}

}  // namespace rca::triage
