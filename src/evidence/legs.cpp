#include "evidence/legs.hpp"

#include <algorithm>

namespace rca::evidence {
namespace {

/// The values in "caller (v1, v2) / callee". GitHub cuts a long name, and leaves a skipped job's unexpanded.
Strings matrix_values_of(const std::string& job_name) {
  static const Regex k_values(R"( \((.+?)(?:\)(?: / |$)|\.\.\.$))");
  Strings values;
  if (const auto groups = k_values.search(job_name); groups && !contains(job_name, "${{")) {
    for (const std::string_view value : split((*groups)[1], ',')) {
      values.emplace_back(trim(value));
    }
  }
  return values;
}

/// The enum's order is also which status speaks for several jobs, except that a pass outweighs a skip.
Status joint_status(const std::vector<bundle::Job>& jobs) {
  Status joint = Status::skipped;
  for (const bundle::Job& job : jobs) {
    const Status status = status_of(job.status, job.conclusion);
    joint = joint == Status::skipped ? status : status == Status::skipped ? joint : std::min(joint, status);
  }
  return joint;
}

std::vector<Leg> group_by_matrix_values(const std::vector<bundle::Job>& tests) {
  std::vector<Leg> legs;
  std::map<Strings, std::size_t> index_of;
  for (const bundle::Job& job : tests) {
    const auto [place, is_new] = index_of.emplace(matrix_values_of(job.name), legs.size());
    if (is_new) {
      legs.push_back({.matrix_values = place->first});
    }
    legs[place->second].jobs.push_back(job);
  }
  // One pair of brackets may be just part of a name.
  if (index_of.size() - index_of.count({}) < 2) {
    return {{.jobs = tests}};
  }
  // The jobs around a matrix, such as a build, matter only when they fail.
  std::erase_if(legs,
                [](const Leg& leg) { return leg.matrix_values.empty() && joint_status(leg.jobs) != Status::failed; });
  return legs;
}

}  // namespace

Status status_of(std::string_view status, std::string_view conclusion) {
  if (conclusion.empty()) {
    return status == "completed" ? Status::skipped : Status::running;
  }
  if (conclusion == "failure" || conclusion == "timed_out" || conclusion == "startup_failure") {
    return Status::failed;
  }
  return conclusion == "success" ? Status::passed : conclusion == "cancelled" ? Status::cancelled : Status::skipped;
}

std::vector<Leg> legs_of(const bundle::Run& run, const std::vector<bundle::Job>& jobs, const Conventions& conventions) {
  std::vector<bundle::Job> tests;
  std::vector<bundle::Job> gates;
  for (const bundle::Job& job : jobs) {
    if (matches_any_glob(conventions.gate_jobs, job.name)) {
      gates.push_back(job);
    } else if (!matches_any_glob(conventions.helper_jobs, job.name)) {
      tests.push_back(job);
    }
  }
  std::erase_if(gates,
                [](const bundle::Job& gate) { return status_of(gate.status, gate.conclusion) != Status::failed; });

  const Status of_run = status_of(run.status, run.conclusion);
  std::vector<Leg> legs = group_by_matrix_values(tests);
  for (Leg& leg : legs) {
    leg.lane = lane_of(run, leg.matrix_values, conventions);
    leg.status = jobs.empty() ? of_run : joint_status(leg.jobs);
    if (leg.status == Status::skipped && !gates.empty()) {
      leg.status = Status::failed;
      leg.jobs = gates;
    } else if (leg.jobs.empty() && run.id != 0 && of_run == Status::running) {
      leg.status = Status::running;
    } else if (leg.status == Status::passed && matches_any_glob(conventions.dry_run_titles, run.title)) {
      leg.status = Status::skipped;
    }
  }
  return legs;
}

}  // namespace rca::evidence
