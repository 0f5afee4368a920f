#include "app/assess.hpp"
#include "sync/look_back.hpp"
#include "sync/reclassify.hpp"
#include "sync/stored_lanes.hpp"
#include "trends/lane_identity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

namespace rca::app {
namespace {

using Outcomes = std::vector<Outcome>;

/// As they are stored.
Outcomes legs_of_attempt(const history::Store& store, const RunName& name) {
  Outcomes legs = store.outcomes({.repository = name.repository, .run_id = name.id});
  const int attempt = name.attempt == 0 && !legs.empty() ? legs.back().attempt : name.attempt;
  std::erase_if(legs, [&](const Outcome& leg) { return leg.attempt != attempt; });
  std::ranges::stable_sort(legs, {}, &Outcome::status);
  return legs;
}

std::vector<Result> stored_results(const history::Store& store, const RunName& name, const sync::Context& context) {
  std::vector<Result> results;
  for (const Outcome& leg : legs_of_attempt(store, name)) {
    if (is_reported(leg.kind, leg.status)) {
      results.push_back(load_result(store, leg, context));
    }
  }
  if (results.empty()) {
    throw Error(fmt::format("{}run {} of {} is not in the history; without --offline it is fetched",
                            name.attempt == 0 ? "" : fmt::format("attempt {} of ", name.attempt), name.id,
                            name.repository));
  }
  return results;
}

std::vector<Result> reported_results(sync::Reading reading) {
  std::vector<Result> results;
  for (sync::Reading::Leg& leg : reading.legs) {
    if (sync::is_reported(leg.result)) {
      results.push_back(std::move(leg.result));
    }
  }
  return results;
}

/// From the start of the run's look-back up to itself.
sync::Period past_of_run(const Run& run, const Config& config) {
  const Time created = run.created.value_or(Time{});
  return {created - std::chrono::days{config.look_back_days}, created + Seconds{1}};
}

/// A run among the stored runs of its workflow, all under their lanes' present names.
struct RunInLanes {
  Outcomes own;   ///< one for each result
  Outcomes past;  ///< the stored legs of its look-back, itself among them if it is stored
};

RunInLanes place_in_lanes(const std::vector<Result>& results, const history::Store& store, const Config& config) {
  const Run& run = results.front().evidence.run.value();
  const sync::Period past = past_of_run(run, config);
  Outcomes legs = store.outcomes({.repository = run.repository, .from = past.from});
  const auto is_own = [&](const Outcome& leg) { return leg.run_id == run.id && leg.attempt == run.attempt; };
  const bool is_stored = std::ranges::any_of(legs, is_own);
  RunInLanes placed;
  for (const Result& result : results) {
    placed.own.push_back(outcome_of(result.evidence, result.diagnosis, Depth::logs));
  }
  if (!is_stored) {
    legs.insert(std::ranges::upper_bound(legs, placed.own.front().created, {}, &Outcome::created), placed.own.begin(),
                placed.own.end());
  }
  legs = trends::identify_lanes(std::move(legs), now());
  for (Outcome& own : placed.own) {
    const auto named = std::ranges::find_if(
        legs, [&](const Outcome& leg) { return is_own(leg) && leg.lane.stored_name() == own.lane.stored_name(); });
    if (named != legs.end()) {
      own.lane = named->lane;
      // Only a run that may be stored can count for its lane, so only that can be said not to.
      if (is_stored) {
        own.variant = named->variant;
      }
    }
  }
  std::erase_if(legs, [&](const Outcome& leg) {
    return leg.lane.workflow != placed.own.front().lane.workflow || leg.created >= past.to ||
           (!is_stored && is_own(leg));
  });
  placed.past = std::move(legs);
  return placed;
}

Assessment judge_run(std::vector<Result> results, const sync::Sources& sources, const sync::Context& context,
                     bool is_trusted_run, bool is_listed) {
  const Run run = results.front().evidence.run.value();
  const sync::Period past = past_of_run(run, context.config);
  if (!context.baseline.shapes.empty()) {  // so that the lane's past is diagnosed as this run is
    sources.store.protect_file();
    sync::revise(sources.store, sources.store.outcomes({run.repository, results.front().evidence.lane.workflow}),
                 context);
  }
  RunInLanes placed = place_in_lanes(results, sources.store, context.config);
  for (std::size_t i = 0; i < results.size(); ++i) {
    results[i].evidence.lane = placed.own[i].lane;
    results[i].evidence.variant = placed.own[i].variant;
  }
  const auto lanes = sync::lanes_with_past(sources.store, std::move(placed.past), past.from);
  results = judge(std::move(results), lanes, sources, context);
  const auto legs = judged_legs(results);
  Assessment assessment{std::move(results), std::vector<Eligibility>(legs.size())};
  const Time created = legs.front().outcome.created;
  assessment.night = {.repositories = {run.repository},
                      .from = created,
                      .to = past.to,
                      .has_history = sources.looks_back,
                      .incidents = trends::group_incidents(legs, lanes, created)};
  assessment.is_of_one_run = true;
  assessment.is_current = is_listed;
  if (is_trusted_run) {
    assessment.eligibilities = eligibilities_of(legs, sources.store, {run.repository}, past.from, is_listed);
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

Assessment assess_without_history(const sync::Sources& sources, const RunName& name, const sync::Context& context) {
  auto repository = ask_for_repository(*sources.github, name.repository);
  const github::Attempt attempt = sources.github->attempt(name.repository, name.id, name.attempt);
  sync::Reading reading = sync::read_attempt(*sources.github, attempt, sync::LogScope::everything, {}, context, false);
  Assessment assessment = judge_run(reported_results(std::move(reading)), sources, context,
                                    sync::is_trusted(attempt.record.run, repository.get()), false);
  for (Eligibility& eligibility : assessment.eligibilities) {
    eligibility.has_ended = attempt.record.run.status == "completed";
  }
  return assessment;
}

void look_back_from(sync::LookBack& look_back, const std::vector<Result>& results, const history::Store& store,
                    const Config& config) {
  const Run& run = results.front().evidence.run.value();
  // Its own attempt has just been read, even if it is still running.
  const auto fetch_others = [&](std::vector<sync::PlannedRead> reads) {
    std::erase_if(reads, [&](const sync::PlannedRead& planned) {
      return planned.run_id == run.id && planned.attempt == run.attempt;
    });
    return look_back.fetch(reads);
  };
  fetch_others(sync::plan_failures(store.outcomes({.repository = run.repository, .run_id = run.id})));
  for (bool has_more = true; has_more;) {
    const RunInLanes placed = place_in_lanes(results, store, config);
    has_more =
        fetch_others(sync::plan_schedules(placed.past)) || fetch_others(sync::plan_context(placed.past, placed.own));
  }
}

}  // namespace

Assessment assess_run(const sync::Sources& sources, const RunName& name, const sync::Context& context) {
  if (sources.github == nullptr) {
    return judge_run(stored_results(sources.store, name, context), sources, context, true, false);
  }
  if (!sources.looks_back) {
    return assess_without_history(sources, name, context);
  }

  github::Client& client = *sources.github;
  auto asked = ask_for_repository(client, name.repository);
  const github::RunRecord latest = client.run(name.repository, name.id);
  const github::Repository repository = asked.get();
  const RunName exact{latest.run.repository, name.id, name.attempt == 0 ? latest.run.attempt : name.attempt};
  const bool is_kept = sync::is_trusted(latest.run, repository);

  std::vector<Result> results;
  const auto legs = legs_of_attempt(sources.store, exact);
  const auto lacks = [](const Outcome& leg) { return sync::lacks_reading(leg, sync::LogScope::everything); };
  if (!is_kept || legs.empty() || std::ranges::any_of(legs, lacks)) {
    const github::Attempt attempt = client.attempt(name.repository, name.id, exact.attempt);
    sync::Reading reading = sync::read_attempt(client, attempt, sync::LogScope::everything, {}, context, true);
    if (is_kept) {
      sync::store_attempt(sources.store, std::move(reading), *latest.run.created, context);
    } else {
      results = reported_results(std::move(reading));
    }
  }
  if (is_kept) {  // what is stored may be fuller than what GitHub still has
    results = stored_results(sources.store, exact, context);
  }

  sync::LookBack look_back(sources, context);
  Strings gaps = {"The repository's default branch could not be read, so the run was not stored or looked back from."};
  if (!repository.default_branch.empty()) {
    if (is_kept) {
      look_back.add_listed(latest);
    }
    const sync::Period past = past_of_run(results.front().evidence.run.value(), context.config);
    look_back.list_workflow(repository, latest.run, {past.from, std::max(past.to, now() + Seconds{1})});
    look_back_from(look_back, results, sources.store, context.config);
    gaps = look_back.gaps();
  }
  for (Result& result : results) {
    result.gaps = gaps;
  }
  return judge_run(std::move(results), sources, context, is_kept, look_back.has_listed_all());
}

std::vector<Result> judge_local(std::vector<Result> results, history::Store& store, const sync::Context& context) {
  const sync::Sources sources{store};
  const auto& run = results.front().evidence.run;
  if (!run || !run->created || run->id == 0 || run->repository.empty()) {
    return judge(std::move(results), {}, {store, nullptr, false}, context);
  }
  // A schedule fires on the default branch alone; of a dispatched run only GitHub could tell. A folder may be any
  // part of a run, so a look-back fetches it once more, and the fuller of the two stays.
  if (run->event == "schedule" && sync::is_trusted(*run, {run->repository, run->branch})) {
    sync::Reading reading{.incomplete = true};
    for (const Result& result : results) {
      reading.legs.push_back({result, Depth::logs});
    }
    sync::store_legs(store, std::move(reading), *run->created, context);
  }
  return judge_run(std::move(results), sources, context, false, false).results;
}

}  // namespace rca::app
