#include "trends/lane_identity.hpp"

#include "trends/schedule.hpp"

#include <algorithm>
#include <map>

namespace rca::trends {
namespace {

constexpr std::chrono::days k_longest_handover{8};

bool has_stopped(const LegsInOrder& workflow, Time present) {
  verdict::LaneRecord record;
  for (const Outcome* leg : workflow) {
    if (record.runs.empty() || record.runs.back().last().run_id != leg->run_id) {
      record.runs.push_back({{*leg}});
    }
  }
  return !overdue_runs(record, present).empty();
}

/// GitHub may give a renamed file a new id. Then it shows as one workflow that stops while its namesake starts.
bool takes_over(const LegsInOrder& newer, const LegsInOrder& older, Time present) {
  const Outcome& first = *newer.front();
  const Outcome& last = *older.back();
  if (first.created <= last.created) {
    return false;
  }
  if (first.workflow_id != 0 && first.workflow_id == last.workflow_id) {
    return true;
  }
  return !first.workflow_name.empty() && first.workflow_name == last.workflow_name &&
         first.created - last.created <= k_longest_handover && has_stopped(older, present);
}

/// Workflows by their oldest run. One that could have taken over from two, or be one of two, is left apart.
void join_renamed(std::vector<LegsInOrder>& workflows, Time present) {
  for (LegsInOrder& older : workflows) {
    const auto follows_it = [&](const LegsInOrder& newer) {
      return !newer.empty() && takes_over(newer, older, present);
    };
    if (std::ranges::count_if(workflows, follows_it) != 1) {
      continue;
    }
    LegsInOrder& newer = *std::ranges::find_if(workflows, follows_it);
    const auto precedes_it = [&](const LegsInOrder& other) {
      return !other.empty() && takes_over(newer, other, present);
    };
    if (std::ranges::count_if(workflows, precedes_it) == 1) {
      newer.insert(newer.begin(), older.begin(), older.end());
      older.clear();
    }
  }
}

}  // namespace

std::vector<Outcome> identify_lanes(std::vector<Outcome> outcomes, Time present) {
  struct Repository {
    std::map<std::string, std::size_t> index_of;
    std::vector<LegsInOrder> workflows;
    Time newest{};
  };
  std::map<std::string, Repository> repositories;
  for (Outcome& leg : outcomes) {
    Repository& repository = repositories[leg.repository];
    const auto [place, is_new] = repository.index_of.try_emplace(leg.lane.workflow, repository.workflows.size());
    if (is_new) {
      repository.workflows.emplace_back();
    }
    repository.workflows[place->second].push_back(&leg);
    repository.newest = std::max(repository.newest, leg.created);
  }
  for (auto& [name, repository] : repositories) {
    // A history that was not kept up says nothing of what has stopped since.
    join_renamed(repository.workflows, std::min(present, repository.newest + std::chrono::days{1}));
    for (const LegsInOrder& workflow : repository.workflows) {
      if (!workflow.empty()) {
        follow_legs(workflow);
        mark_manual_runs(workflow);
      }
    }
  }
  return outcomes;
}

}  // namespace rca::trends
