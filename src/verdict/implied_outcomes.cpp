#include "verdict/lane_record.hpp"

#include <algorithm>
#include <map>

namespace rca::verdict {
namespace {

/// A run's creation and id.
using RunKey = std::pair<Time, std::int64_t>;
using Legs = std::vector<const Outcome*>;

/// What the runs of one workflow that were read say of it.
struct WorkflowShape {
  std::map<RunKey, Legs> tested_runs;  ///< the legs of each one's last attempt in which a test started
  const Outcome* first_whole_failure = nullptr;
};

bool is_own_lane(const Outcome* leg) {
  return leg->lane.name == leg->lane.workflow;
}

WorkflowShape shape_of(const Legs& outcomes) {
  std::map<std::pair<RunKey, int>, Legs> attempts;
  WorkflowShape shape;
  for (const Outcome* leg : outcomes) {
    if (leg->depth == Depth::listed) {
      continue;
    }
    attempts[{{leg->created, leg->run_id}, leg->attempt}].push_back(leg);
    const Outcome* first = shape.first_whole_failure;
    if (leg->kind == LegKind::whole_run && leg->status == Status::failed && (!first || leg->created < first->created)) {
      shape.first_whole_failure = leg;
    }
  }
  for (auto& [key, legs] : attempts) {
    if (std::ranges::none_of(legs, [](const Outcome* leg) { return leg->kind == LegKind::whole_run; })) {
      shape.tested_runs[key.first] = std::move(legs);
    }
  }
  return shape;
}

/// The next run that was read, or else the last. A dispatch may have run only some legs, so it is the last resort.
const Legs& model_for(const Outcome& listed, const WorkflowShape& shape) {
  const Legs* model = &shape.tested_runs.rbegin()->second;
  for (const auto& [run, legs] : shape.tested_runs) {
    if (legs.front()->is_scheduled()) {
      model = &legs;
      if (run.first >= listed.created) {
        break;
      }
    }
  }
  return *model;
}

void spread_over_legs(const Outcome& listed, const Legs& model, std::vector<Outcome>& all) {
  const auto is_test = [](const Outcome* leg) { return leg->kind != LegKind::support; };
  const bool has_one_test = std::ranges::count_if(model, is_test) == 1;
  for (const Outcome* leg : model) {
    const bool would_have_run = leg->status != Status::skipped || leg->kind == LegKind::blocked;
    if ((has_one_test && is_test(leg)) || (listed.status == Status::passed && would_have_run)) {
      Outcome& implied = all.emplace_back(listed);
      implied.lane = leg->lane;
      implied.lane.name_as_stored = listed.lane.stored_name();
      implied.job = leg->job;
      implied.kind = is_test(leg) ? LegKind::test : LegKind::support;
    }
  }
}

Outcome pass_of_whole_run(const Outcome& run, const Outcome& failure) {
  return {.repository = run.repository,
          .run_id = run.run_id,
          .attempt = run.attempt,
          .lane = failure.lane,
          .workflow_id = run.workflow_id,
          .kind = LegKind::whole_run,
          .event = run.event,
          .sha = run.sha,
          .url = run.url,
          .created = run.created,
          .status = Status::passed,
          .depth = Depth::logs};
}

}  // namespace

std::vector<Outcome> with_implied_outcomes(std::vector<Outcome> outcomes) {
  std::map<std::pair<std::string, std::string>, Legs> workflows;
  for (const Outcome& outcome : outcomes) {
    workflows[{outcome.repository, outcome.lane.workflow}].push_back(&outcome);
  }
  std::vector<Outcome> implied;
  std::vector<bool> is_replaced(outcomes.size());
  for (const auto& [name, legs] : workflows) {
    const WorkflowShape shape = shape_of(legs);
    if (shape.tested_runs.empty()) {
      continue;
    }
    for (const Outcome* leg : legs) {
      if (leg->depth == Depth::listed) {
        spread_over_legs(*leg, model_for(*leg, shape), implied);
        is_replaced[leg - outcomes.data()] = true;
      }
    }
    const Outcome* failure = shape.first_whole_failure;
    for (const auto& [run, tested] : shape.tested_runs) {
      if (failure != nullptr && run.first >= failure->created && std::ranges::none_of(tested, is_own_lane)) {
        implied.push_back(pass_of_whole_run(*tested.front(), *failure));
      }
    }
  }
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    if (!is_replaced[index]) {
      implied.push_back(std::move(outcomes[index]));
    }
  }
  return implied;
}

}  // namespace rca::verdict
