#include "sync/usual_lines.hpp"

#include "sync/look_back_plan.hpp"
#include "trends/lane_identity.hpp"

#include <algorithm>
#include <ranges>

namespace rca::sync {
namespace {

void add_excerpt(UsualLines& usual, const Excerpt& excerpt) {
  usual.shapes.insert(excerpt.shapes.begin(), excerpt.shapes.end());
  // Those were taken before redaction, which can change a line's shape.
  for (const Line& line : excerpt.lines) {
    usual.shapes.insert(line_shape(line.text));
  }
}

}  // namespace

void add_usual_lines(UsualLines& usual, const Evidence& pass) {
  for (const Step& step : pass.steps) {
    add_excerpt(usual, step.output);
  }
  for (const Log& log : pass.logs) {
    if (!log.previous) {  // that container died, though the run passed
      add_excerpt(usual, log.excerpt);
    }
  }
  for (const Log& log : pass.node_logs) {
    add_excerpt(usual, log.excerpt);
  }
}

const StoredPasses::Workflow& StoredPasses::workflow_of(const Outcome& leg) {
  // The leg may bear the name that its workflow was given later.
  const std::vector<Outcome> own = m_store.outcomes({.repository = leg.repository, .run_id = leg.run_id});
  const std::string name = own.empty() ? leg.lane.workflow : own.front().lane.workflow;
  const auto [place, is_new] = m_workflows.try_emplace({leg.repository, name});
  Workflow& workflow = place->second;
  if (is_new) {
    workflow.legs = trends::identify_lanes(m_store.outcomes({.repository = leg.repository, .workflow = name}), now());
    workflow.lanes = verdict::group_by_lane(workflow.legs);
  }
  return workflow;
}

std::vector<Outcome> StoredPasses::before(const Outcome& leg) {
  const Workflow& workflow = workflow_of(leg);
  const auto stored = std::ranges::find_if(workflow.legs, [&](const Outcome& other) {
    return other.run_id == leg.run_id && other.attempt == leg.attempt &&
           other.lane.stored_name() == leg.lane.stored_name();
  });
  const Outcome& named = stored == workflow.legs.end() ? leg : *stored;
  const verdict::LaneRecord* record = verdict::find_lane(workflow.lanes, named.repository, named.lane.name);
  std::vector<Outcome> passes;
  if (record == nullptr) {
    return passes;
  }
  for (const verdict::LaneRun& run : std::views::reverse(record->runs)) {
    const Outcome& last = run.last();
    if (passes.size() < k_recent_passes && last.status == Status::passed && last.depth == Depth::logs &&
        verdict::precedes(last, named)) {
      passes.push_back(last);
    }
  }
  return passes;
}

UsualLines StoredPasses::lines_of(const std::vector<Outcome>& passes, UsualLines given) const {
  for (const Outcome& pass : passes) {
    if (const auto evidence = m_store.evidence(pass)) {
      add_usual_lines(given, *evidence);
    }
  }
  return given;
}

}  // namespace rca::sync
