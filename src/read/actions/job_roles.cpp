#include "read/actions/legs.hpp"

#include <algorithm>

namespace rca::read {
namespace {

/// From the least like a test to the most.
enum class Likeness { helper, gate, support, unclear, test };

/// "Build" of "runtime / Build (amd64)".
std::string own_name_of(const std::string& job_name) {
  const std::size_t caller_end = job_name.rfind(" / ");
  const std::string_view callee =
      std::string_view(job_name).substr(caller_end == std::string::npos ? 0 : caller_end + 3);
  return std::string(before(callee, " ("));
}

Likeness likeness_of(const Job& job, const Conventions& conventions) {
  if (matches_any_glob(conventions.gate_jobs, job.name)) {
    return Likeness::gate;
  }
  if (matches_any_glob(conventions.helper_jobs, job.name)) {
    return Likeness::helper;
  }
  const std::string own_name = own_name_of(job.name);
  if (matches_any_glob(conventions.support_jobs, own_name)) {
    return matches_any_glob(conventions.test_jobs, own_name) ? Likeness::unclear : Likeness::support;
  }
  return matches_any_glob(conventions.test_jobs, job.name) ? Likeness::test : Likeness::unclear;
}

}  // namespace

JobRoles roles_of(const Run& run, const std::vector<Job>& jobs, const Conventions& conventions) {
  // The tests of a run that was cut short, or is still going, may not be listed yet.
  const bool lists_all_jobs = run.conclusion == "success" || run.id == 0;
  Likeness of_tests = lists_all_jobs ? Likeness::support : Likeness::unclear;
  for (const Job& job : jobs) {
    of_tests = std::max(of_tests, likeness_of(job, conventions));
  }
  const auto is_support = [&](const Job& job) { return likeness_of(job, conventions) <= Likeness::support; };
  const auto has_failed = [&](const Job& job) {
    return job.conclusion == "failure" && likeness_of(job, conventions) == Likeness::support;
  };
  if (std::ranges::all_of(jobs, is_support) && std::ranges::any_of(jobs, has_failed)) {
    of_tests = Likeness::support;
  }

  JobRoles roles;
  for (const Job& job : jobs) {
    const Likeness likeness = likeness_of(job, conventions);
    if (likeness == of_tests || (likeness == Likeness::unclear && !matrix_values_of(job.name).empty())) {
      roles.tests.push_back(job);
    } else if (likeness == Likeness::helper) {
      roles.helpers.push_back(job);
    } else {
      roles.support.push_back(job);
    }
  }
  return roles;
}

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

}  // namespace rca::read
