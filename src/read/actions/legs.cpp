#include "read/actions/legs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::read {
namespace {

Status status_of_job(const Job& job) {
  return status_of(job.status, job.conclusion);
}

bool was_skipped(const Job& job) {
  return status_of_job(job) == Status::skipped;
}

Leg leg_of_job(const Job& job, LegKind kind, const Run& run, const Conventions& conventions) {
  Leg leg{lane_of(run, matrix_values_of(job.name), conventions), kind, status_of_job(job), job};
  leg.lane.name = leg.lane.workflow + " / " + job.name;
  return leg;
}

/// A lane is named by the least that tells it from the others: its workflow, its matrix values, or its job.
std::vector<Leg> test_legs(const std::vector<Job>& tests, const Run& run, const Conventions& conventions) {
  if (tests.size() == 1) {
    return {{lane_of(run, {}, conventions), LegKind::test, status_of_job(tests.front()), tests.front()}};
  }
  std::map<Strings, int> jobs_with_values;
  for (const Job& job : tests) {
    ++jobs_with_values[matrix_values_of(job.name)];
  }
  // One pair of brackets may be just part of a name.
  const bool is_matrix = jobs_with_values.size() - jobs_with_values.count({}) >= 2;
  std::vector<Leg> legs;
  for (const Job& job : tests) {
    Leg& leg = legs.emplace_back(leg_of_job(job, LegKind::test, run, conventions));
    if (const Strings values = matrix_values_of(job.name);
        is_matrix && !values.empty() && jobs_with_values[values] == 1) {
      leg.lane = lane_of(run, values, conventions);
    }
  }
  return legs;
}

/// For a run in which no test started. What kept them from it is taken out of the roles.
Leg untested_leg(JobRoles& roles, const Run& run, const Conventions& conventions) {
  Leg leg{lane_of(run, {}, conventions), LegKind::whole_run};
  for (const Status wrong : {Status::failed, Status::cancelled}) {
    for (std::vector<Job>* jobs : {&roles.support, &roles.helpers}) {
      if (const auto job = std::ranges::find(*jobs, wrong, status_of_job); job != jobs->end()) {
        leg.status = wrong;
        leg.job = *job;
        jobs->erase(job);
        std::ranges::transform(roles.tests, std::back_inserter(leg.blocked_jobs), &Job::name);
        return leg;
      }
    }
  }
  const Status of_run = status_of(run.status, run.conclusion);
  if (of_run != Status::passed && run.id != 0) {
    leg.status = of_run;
  }
  if (roles.tests.size() == 1 && leg.status == Status::skipped) {
    leg.job = roles.tests.front();
  }
  return leg;
}

/// The API does not say which job another needs. The likeliest is one of the same reusable workflow, then a build.
Leg* likely_blocker(const Job& skipped, std::vector<Leg>& legs) {
  Leg* best = nullptr;
  const auto likelihood = [&](const Leg& leg) {
    return std::pair(before(leg.job->name, " / ") == before(skipped.name, " / "), leg.kind == LegKind::support);
  };
  for (Leg& leg : legs) {
    if (may_have_failed(leg.status) && (best == nullptr || likelihood(leg) > likelihood(*best))) {
      best = &leg;
    }
  }
  return best;
}

void give_skipped_tests_to_failures(std::vector<Leg>& legs) {
  for (Leg& leg : legs) {
    if (Leg* blocker = leg.status == Status::skipped ? likely_blocker(*leg.job, legs) : nullptr) {
      leg.kind = LegKind::blocked;
      blocker->blocked_jobs.push_back(leg.job->name);
    }
  }
}

/// A red run yields a failure even if no job shows one, as when a later job's definition was invalid.
void add_failure_of_run(std::vector<Leg>& legs, const Run& run, const Conventions& conventions) {
  if (const auto stopped = std::ranges::find(legs, Status::cancelled, &Leg::status); stopped != legs.end()) {
    stopped->status = Status::failed;
    return;
  }
  const Lane lane = lane_of(run, {}, conventions);
  std::erase_if(legs, [&](const Leg& leg) { return leg.lane.name == lane.name; });
  legs.insert(legs.begin(), {lane, LegKind::whole_run, Status::failed});
}

void number_namesakes(std::vector<Leg>& legs) {
  std::map<std::string, int> seen;
  for (Leg& leg : legs) {
    if (const int count = ++seen[leg.lane.name]; count > 1) {
      leg.lane.name += fmt::format(" #{}", count);
    }
  }
}

}  // namespace

std::vector<Leg> legs_of(const Run& run, const std::vector<Job>& jobs, const Conventions& conventions) {
  const Status of_run = status_of(run.status, run.conclusion);
  if (jobs.empty()) {
    return {{lane_of(run, {}, conventions), LegKind::whole_run, of_run}};
  }
  JobRoles roles = roles_of(run, jobs, conventions);
  const bool has_tested = !std::ranges::all_of(roles.tests, was_skipped);
  std::vector<Leg> legs =
      has_tested ? test_legs(roles.tests, run, conventions) : std::vector{untested_leg(roles, run, conventions)};
  for (const Job& job : roles.support) {
    if (!was_skipped(job)) {
      legs.push_back(leg_of_job(job, LegKind::support, run, conventions));
    }
  }
  if (has_tested) {
    give_skipped_tests_to_failures(legs);
  }
  const auto has_failed = [](const Job& job) { return status_of_job(job) == Status::failed; };
  if (of_run == Status::failed && std::ranges::none_of(jobs, has_failed)) {
    add_failure_of_run(legs, run, conventions);
  }
  for (const Job& helper : roles.helpers) {
    if (has_failed(helper)) {
      legs.front().failed_helpers.push_back(helper.name);
    }
  }
  number_namesakes(legs);
  return legs;
}

}  // namespace rca::read
