#include "evidence/conventions.hpp"

#include <algorithm>

namespace rca::evidence {
namespace {

std::string workflow_of(const bundle::Run& run) {
  const std::string_view file = last_part(run.path, '/');
  return file.empty() ? run.name : std::string(file.substr(0, file.rfind('.')));
}

std::string usual_platform_name(std::string_view name, const Conventions& conventions) {
  std::string lower = to_lower(name);
  const auto alias = conventions.platform_aliases.find(lower);
  return alias == conventions.platform_aliases.end() ? lower : alias->second;
}

void fill_from_name(const std::string& name, const Conventions& conventions, Lane& lane) {
  for (const Regex& pattern : conventions.lane_names) {
    if (const auto groups = pattern.search(name)) {
      auto parts = pattern.named(*groups);
      lane.guide = lane.guide.empty() ? parts["guide"] : lane.guide;
      lane.platform = lane.platform.empty() ? usual_platform_name(parts["platform"], conventions) : lane.platform;
    }
  }
}

bool fits_step(const Strings& patterns, const std::string& name) {
  const auto excludes = [&](const std::string& pattern) {
    return pattern.starts_with('!') && matches_glob(pattern.substr(1), name);
  };
  return matches_any_glob(patterns, name) && std::ranges::none_of(patterns, excludes);
}

}  // namespace

bool is_lane_workflow(const bundle::Run& run, const Conventions& conventions) {
  return matches_any_glob(conventions.lane_workflows, workflow_of(run)) && !is_ignored_workflow(run, conventions);
}

bool is_ignored_workflow(const bundle::Run& run, const Conventions& conventions) {
  return matches_any_glob(conventions.ignored_workflows, workflow_of(run));
}

Lane lane_of(const bundle::Run& run, const Strings& matrix_values, const Conventions& conventions) {
  Lane lane{.name = workflow_of(run), .workflow = workflow_of(run)};
  fill_from_name(lane.workflow, conventions, lane);
  fill_from_name(run.name, conventions, lane);
  fill_from_name(run.title, conventions, lane);
  for (const std::string& value : matrix_values) {
    if (std::string platform = usual_platform_name(value, conventions);
        matches_any_glob(conventions.platforms, platform)) {
      lane.platform = std::move(platform);
    } else if (lane.guide.empty()) {
      lane.guide = value;
    }
  }
  lane.name += matrix_values.empty() ? "" : " (" + join(matrix_values, ", ") + ")";
  return lane;
}

StepRole role_of_step(const std::string& name, const Conventions& conventions) {
  const auto found =
      std::ranges::find_if(conventions.step_roles, [&](const auto& role) { return fits_step(role.second, name); });
  return found == conventions.step_roles.end() ? StepRole::other : found->first;
}

std::string setting_name(std::string_view name) {
  return to_upper(replace_all(name, "-", "_"));
}

}  // namespace rca::evidence
