#include "support/regex.hpp"
#include "trends/lane_identity.hpp"

#include <algorithm>
#include <functional>

namespace rca::trends {
namespace {

/// A job's name, taken apart at what a bot may bump: versions, dates and digests.
struct VersionedName {
  std::string rest;
  Strings versions;
};

VersionedName split_versions(const std::string& job) {
  static const Regex k_version(
      R"(\bv?\d+(?:\.\d+)+(?:[-.]?(?:rc|alpha|beta|dev)\.?\d*)?|\d{4}-\d\d-\d\d|[0-9a-f]{7,}|\d+(?:\.\d+)+|\bv\d+)");
  // GitHub cuts a long name, so a version of another length moves the cut.
  constexpr std::size_t k_kept_of_cut_name = 50;
  VersionedName name{k_version.replace_all(job, "*")};
  if (job.ends_with("...")) {
    name.rest = name.rest.substr(0, k_kept_of_cut_name);
  }
  for (const Groups& version : k_version.search_all(job)) {
    name.versions.emplace_back(version[0]);
  }
  return name;
}

/// How many of its versions differ, where that is all that differs.
std::optional<int> bumps_between(const std::string& old_job, const std::string& new_job) {
  const VersionedName old_name = split_versions(old_job);
  const VersionedName new_name = split_versions(new_job);
  if (old_name.versions.empty() || old_name.rest != new_name.rest) {
    return std::nullopt;
  }
  int bumps = 0;
  for (std::size_t i = 0; i < std::min(old_name.versions.size(), new_name.versions.size()); ++i) {
    // A new patch release or date is a smaller step than another line of releases.
    const auto line_of = [](std::string_view version) { return version.substr(0, version.rfind('.')); };
    bumps += old_name.versions[i] != new_name.versions[i] ? 1 : 0;
    bumps += line_of(old_name.versions[i]) != line_of(new_name.versions[i]) ? 1 : 0;
  }
  return bumps;
}

/// The lane's name without its workflow's, which may have been renamed.
std::string_view leg_name(const Outcome& leg) {
  return std::string_view(leg.lane.name).substr(std::min(leg.lane.workflow.size(), leg.lane.name.size()));
}

struct FollowedLane {
  const Outcome* namer = nullptr;  ///< its newest scheduled leg, or else its newest
  std::string job;
  LegsInOrder legs;
};

/// Gives the legs of one attempt to the lanes known so far, at most one to each.
class AttemptMatcher {
 public:
  AttemptMatcher(LegsInOrder legs, std::vector<FollowedLane>& lanes)
      : m_legs(std::move(legs)), m_lanes(lanes), m_is_taken(lanes.size()) {}

  void match() {
    const auto same_name = [](const Outcome& leg, const FollowedLane& lane) {
      return leg_name(leg) == leg_name(*lane.namer);
    };
    const auto same_job = [](const Outcome& leg, const FollowedLane& lane) {
      return names_its_job(leg) && leg.job == lane.job;
    };
    match_where(
        [&](const Outcome& leg, const FollowedLane& lane) { return same_name(leg, lane) && same_job(leg, lane); });
    match_where(same_job);
    match_where(same_name);
    match_bumped();
    for (Outcome* leg : m_legs) {
      add(*leg, m_lanes.emplace_back());
    }
  }

 private:
  /// The job of a run that failed as a whole is the one that stopped it, and not its lane's.
  static bool names_its_job(const Outcome& leg) { return leg.kind != LegKind::whole_run && !leg.job.empty(); }

  static void add(Outcome& leg, FollowedLane& lane) {
    lane.legs.push_back(&leg);
    if (lane.namer == nullptr || leg.is_scheduled() || !lane.namer->is_scheduled()) {
      lane.namer = &leg;
      if (names_its_job(leg)) {
        lane.job = leg.job;
      }
    }
  }

  void match_where(const std::function<bool(const Outcome&, const FollowedLane&)>& fits) {
    std::erase_if(m_legs, [&](Outcome* leg) {
      for (std::size_t index = 0; index < m_is_taken.size(); ++index) {
        if (!m_is_taken[index] && fits(*leg, m_lanes[index])) {
          m_is_taken[index] = true;
          add(*leg, m_lanes[index]);
          return true;
        }
      }
      return false;
    });
  }

  /// A leg follows a lane that this run lacks, if each is the other's one nearest.
  void match_bumped() {
    struct Pair {
      const Outcome* leg;
      const FollowedLane* lane;
      int bumps;
    };
    std::vector<Pair> pairs;
    for (const Outcome* leg : m_legs) {
      for (std::size_t index = 0; index < m_is_taken.size() && names_its_job(*leg); ++index) {
        const FollowedLane& lane = m_lanes[index];
        // A dispatch with another version tries it out; it does not move the schedule on.
        const bool may_follow = !m_is_taken[index] && (leg->is_scheduled() || !lane.namer->is_scheduled());
        if (const auto bumps = may_follow ? bumps_between(lane.job, leg->job) : std::nullopt) {
          pairs.push_back({leg, &lane, *bumps});
        }
      }
    }
    match_where([&](const Outcome& leg, const FollowedLane& lane) {
      const auto own = std::ranges::find_if(pairs, [&](const Pair& it) { return it.leg == &leg && it.lane == &lane; });
      return own != pairs.end() && std::ranges::none_of(pairs, [&](const Pair& rival) {
               return (rival.leg == &leg) != (rival.lane == &lane) && rival.bumps <= own->bumps;
             });
    });
  }

  LegsInOrder m_legs;  // those that are still to be given
  std::vector<FollowedLane>& m_lanes;
  std::vector<bool> m_is_taken;
};

}  // namespace

void follow_legs(const LegsInOrder& workflow) {
  const std::string present_workflow = workflow.back()->lane.workflow;
  LegsInOrder legs = workflow;
  std::ranges::stable_partition(legs, &Outcome::is_scheduled);
  std::vector<FollowedLane> lanes;
  for (auto start = legs.begin(); start != legs.end();) {
    const auto end = std::find_if(start, legs.end(), [&](const Outcome* leg) {
      return leg->run_id != (*start)->run_id || leg->attempt != (*start)->attempt;
    });
    AttemptMatcher({start, end}, lanes).match();
    start = end;
  }

  for (const FollowedLane& lane : lanes) {
    Lane present = lane.namer->lane;
    present.name = present_workflow + std::string(leg_name(*lane.namer));
    present.workflow = present_workflow;
    for (Outcome* leg : lane.legs) {
      if (leg->lane.name != present.name) {
        present.name_as_stored = leg->lane.name;
        leg->lane = present;
      }
    }
  }
}

}  // namespace rca::trends
