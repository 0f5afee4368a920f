#include "triage/assess_run.hpp"

#include "triage/look_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

namespace rca::triage {
namespace {

std::vector<diagnosis::Outcome> stored_legs(const history::Store& store, const RunName& name) {
  std::vector<diagnosis::Outcome> legs = store.outcomes({.repository = name.repository, .run_id = name.id});
  const int attempt = name.attempt == 0 && !legs.empty() ? legs.back().attempt : name.attempt;
  std::erase_if(legs, [&](const diagnosis::Outcome& leg) { return leg.attempt != attempt; });
  std::ranges::stable_sort(legs, {}, &diagnosis::Outcome::status);
  return legs;
}

std::vector<report::Result> stored_results(const history::Store& store, const RunName& name,
                                           const Workbench& workbench) {
  std::vector<report::Result> results;
  for (const diagnosis::Outcome& leg : stored_legs(store, name)) {
    results.push_back(load_result(store, leg, workbench));
  }
  if (results.empty()) {
    throw Error(fmt::format("{}run {} of {} is not in the history; without --offline it is fetched",
                            name.attempt == 0 ? "" : fmt::format("attempt {} of ", name.attempt), name.id,
                            name.repository));
  }
  return results;
}

/// The runs of its workflow from the start of its look-back up to itself.
history::Selection past_of_run(const evidence::Evidence& leg, const Config& config) {
  const Time created = leg.run.value().created.value_or(Time{});
  return {.repository = leg.run->repository,
          .workflow = leg.lane.workflow,
          .from = created - std::chrono::days{config.look_back_days},
          .to = created + Seconds{1}};
}

Assessment judge_run(std::vector<report::Result> results, const Sources& sources, const Workbench& workbench,
                     bool is_trusted_run, bool is_listed) {
  const history::Selection past = past_of_run(results.front().evidence, workbench.config);
  const auto lanes = lanes_with_past(sources.store, sources.store.outcomes(past), past.from);
  const auto legs = judge(results, lanes, sources, workbench);
  Assessment assessment{std::move(results), std::vector<Eligibility>(legs.size())};
  const Time created = legs.front().outcome.created;
  assessment.night = {.repositories = {past.repository},
                      .from = created,
                      .to = past.to,
                      .has_history = sources.looks_back,
                      .incidents = trends::group_incidents(legs, lanes, created)};
  assessment.is_of_one_run = true;
  assessment.is_current = is_listed;
  if (is_trusted_run) {
    assessment.eligibilities = eligibilities_of(legs, sources.store, is_listed);
  }
  if (is_trusted_run && sources.github != nullptr && sources.looks_back) {
    log_advice(legs, sources.store);
  }
  return assessment;
}

/// Asked for beside the run. Where it can't be had, nothing is trusted.
std::future<github::Repository> ask_for_repository(github::Client& client, const std::string& name) {
  return std::async(std::launch::async, [&client, name] {
    try {
      return client.repository(name);
    } catch (const github::ApiError&) {
      return github::Repository{};
    }
  });
}

Assessment assess_without_history(const Sources& sources, const RunName& name, const Workbench& workbench) {
  auto repository = ask_for_repository(*sources.github, name.repository);
  const github::Attempt attempt = sources.github->attempt(name.repository, name.id, name.attempt);
  Reading reading = read_attempt(*sources.github, attempt, Reach::everything, workbench, false);
  Assessment assessment =
      judge_run(std::move(reading.legs), sources, workbench, is_trusted(attempt.record.run, repository.get()), false);
  for (Eligibility& eligibility : assessment.eligibilities) {
    eligibility.has_ended = attempt.record.run.status == "completed";
  }
  return assessment;
}

void look_back_from(LookBack& look_back, const std::vector<report::Result>& results, const history::Store& store,
                    const Config& config) {
  const history::Selection past = past_of_run(results.front().evidence, config);
  std::vector<diagnosis::Outcome> reported;
  reported.reserve(results.size());
  for (const report::Result& result : results) {
    reported.push_back(outcome_of(result.evidence, result.diagnosis, diagnosis::Depth::logs));
  }
  // Its own attempt has just been read, even if it is still running.
  const auto others = [&](std::vector<Want> wants) {
    std::erase_if(wants, [&](const Want& want) {
      return want.run_id == reported.front().run_id && want.attempt == reported.front().attempt;
    });
    return wants;
  };
  look_back.fetch(others(want_failures(store.outcomes({past.repository, "", reported.front().run_id}))));
  while (look_back.fetch(others(want_context(store.outcomes(past), reported)))) {
  }
}

}  // namespace

Assessment assess_run(const Sources& sources, const RunName& name, const Workbench& workbench) {
  if (sources.github == nullptr) {
    return judge_run(stored_results(sources.store, name, workbench), sources, workbench, true, false);
  }
  if (!sources.looks_back) {
    return assess_without_history(sources, name, workbench);
  }

  github::Client& client = *sources.github;
  auto asked = ask_for_repository(client, name.repository);
  const github::RunRecord latest = client.run(name.repository, name.id);
  const github::Repository repository = asked.get();
  const RunName exact{latest.run.repository, name.id, name.attempt == 0 ? latest.run.attempt : name.attempt};
  const bool is_kept = is_trusted(latest.run, repository);

  std::vector<report::Result> results;
  const auto legs = stored_legs(sources.store, exact);
  const auto lacks = [](const diagnosis::Outcome& leg) { return lacks_reading(leg, Reach::everything); };
  if (!is_kept || legs.empty() || std::ranges::any_of(legs, lacks)) {
    const github::Attempt attempt = client.attempt(name.repository, name.id, exact.attempt);
    Reading reading = read_attempt(client, attempt, Reach::everything, workbench, true);
    if (is_kept) {
      store_reading(sources.store, std::move(reading), *latest.run.created);
    } else {
      results = std::move(reading.legs);
    }
  }
  if (is_kept) {  // what is stored may be fuller than what GitHub still has
    results = stored_results(sources.store, exact, workbench);
  }

  LookBack look_back(sources, workbench);
  Strings gaps = {"The repository's default branch could not be read, so the run was not stored or looked back from."};
  if (!repository.default_branch.empty()) {
    if (is_kept) {
      look_back.add_listed(latest);
    }
    const history::Selection past = past_of_run(results.front().evidence, workbench.config);
    look_back.list_workflow(repository, latest.run, {past.from, std::max(past.to, now() + Seconds{1})});
    look_back_from(look_back, results, sources.store, workbench.config);
    gaps = look_back.gaps();
  }
  for (report::Result& result : results) {
    result.diagnosis.gaps.insert(result.diagnosis.gaps.end(), gaps.begin(), gaps.end());
  }
  return judge_run(std::move(results), sources, workbench, is_kept, look_back.has_listed_all());
}

void judge_local(std::vector<report::Result>& results, history::Store& store, const Workbench& workbench) {
  const Sources sources{store};
  const auto& run = results.front().evidence.run;
  if (!run || !run->created || run->id == 0 || run->repository.empty()) {
    judge(results, {}, {store, nullptr, false}, workbench);
    return;
  }
  // A schedule fires on the default branch alone; of a dispatched run only GitHub could tell. A folder may be any
  // part of a run, so a look-back fetches it once more, and the fuller of the two stays.
  if (run->event == "schedule" && is_trusted(*run, {run->repository, run->branch})) {
    store_reading(store, {results, diagnosis::Depth::logs, true}, *run->created);
  }
  results = judge_run(std::move(results), sources, workbench, false, false).results;
}

}  // namespace rca::triage
