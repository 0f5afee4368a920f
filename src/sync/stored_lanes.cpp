#include "sync/stored_lanes.hpp"

#include "trends/lane_identity.hpp"

#include <algorithm>
#include <set>

namespace rca::sync {
namespace {

using NameInRepository = std::pair<std::string, std::string>;

// Between a lane's stored runs. A longer one is taken for a hole in the history, which may hide passes.
constexpr std::chrono::days k_longest_pause{8};

bool tells_something(const Outcome& leg) {
  if (leg.kind == LegKind::support) {
    return may_have_failed(leg.status);
  }
  return leg.status != Status::skipped || leg.lane.name == leg.lane.workflow || !leg.variant.empty();
}

/// The legs of that lane's workflow before `from`, back to the first hole.
std::vector<Outcome> legs_before(const history::Store& store, const verdict::LaneRecord& record, Time from) {
  std::vector<Outcome> legs = store.outcomes({.repository = record.repository, .workflow = record.lane.workflow});
  legs = trends::identify_lanes(std::move(legs), now());
  std::erase_if(legs, [&](const Outcome& leg) { return leg.created >= from; });
  auto start = legs.end();
  for (Time reached = from; start != legs.begin() && reached - std::prev(start)->created <= k_longest_pause;) {
    reached = (--start)->created;
  }
  legs.erase(legs.begin(), start);
  return legs;
}

}  // namespace

std::vector<Outcome> stored_legs(const history::Store& store, const Strings& repositories, Time from) {
  std::vector<Outcome> legs;
  for (const std::string& repository : repositories) {
    std::ranges::move(store.outcomes({.repository = repository, .from = from}), std::back_inserter(legs));
  }
  return trends::identify_lanes(std::move(legs), now());
}

std::vector<Outcome> stored_lanes(const history::Store& store, const Strings& repositories, Period range,
                                  const Conventions& conventions) {
  std::vector<Outcome> legs = stored_legs(store, repositories, range.from);
  std::map<std::string, bool> is_lane;  // --run-id also stores runs of other workflows
  std::set<NameInRepository> telling;
  for (const Outcome& leg : legs) {
    const auto [known, is_first] = is_lane.try_emplace(leg.lane.workflow);
    if (is_first) {
      known->second = is_lane_workflow(Run{.path = leg.lane.workflow + ".yaml"}, conventions);
    }
    if (known->second && tells_something(leg)) {
      telling.emplace(leg.repository, leg.lane.name);
    }
  }
  std::erase_if(legs, [&](const Outcome& leg) {
    return leg.created >= range.to || !telling.contains({leg.repository, leg.lane.name});
  });
  return legs;
}

std::vector<verdict::LaneRecord> lanes_with_past(const history::Store& store, std::vector<Outcome> stored, Time from) {
  const auto passed = [](const verdict::LaneRun& run) { return run.last().status == Status::passed; };
  std::set<NameInRepository> workflows;
  for (const verdict::LaneRecord& record : verdict::group_by_lane(stored)) {
    if (std::none_of(record.runs.begin(), record.runs.end() - 1, passed) &&
        workflows.emplace(record.repository, record.lane.workflow).second) {
      std::ranges::move(legs_before(store, record, from), std::back_inserter(stored));
    }
  }
  return verdict::group_by_lane(std::move(stored));
}

}  // namespace rca::sync
