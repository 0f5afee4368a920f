#include "triage/local.hpp"

#include "evidence/read.hpp"
#include "support/error.hpp"
#include "triage/assess_run.hpp"
#include "triage/image_check.hpp"
#include "verdict/decide.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::triage {
namespace {

bool is_run_folder(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::path(path) / "run.json", ignored);
}

/// Beside other paths, a folder's or an archive's files are named below it, and a file by its folder.
std::string prefix_among_others(const std::string& path) {
  std::error_code ignored;
  const bool is_container =
      fs::is_directory(path, ignored) || matches_any_glob({"*.zip", "*.tar", "*.tar.gz", "*.tgz"}, path);
  return ((is_container ? fs::path(path) : fs::path(path).parent_path()) / "").lexically_normal();
}

std::vector<report::Result> diagnose_together(const Strings& paths, const Workbench& workbench, bool keep_shapes) {
  bundle::Bundle bundle(workbench.config.limits);
  Strings refusals;
  for (const std::string& path : paths) {
    try {
      bundle.add(path, paths.size() == 1 ? "" : prefix_among_others(path));
    } catch (const Error& error) {
      refusals.emplace_back(error.what());
      bundle.add_gap(error.what());
    }
  }
  if (refusals.size() == paths.size()) {
    throw Error(join(refusals, "; "));
  }
  try {
    return diagnose_bundle(bundle, workbench, keep_shapes);
  } catch (const Error& error) {
    throw Error(
        fmt::format("no evidence in {}: {}", paths == Strings{"-"} ? "stdin" : join(paths, ", "), error.what()));
  }
}

}  // namespace

std::vector<report::Result> diagnose_paths(const Strings& paths, const Workbench& workbench, bool keep_shapes) {
  std::vector<Strings> groups(1);
  for (const std::string& path : paths) {
    (is_run_folder(path) ? groups.emplace_back() : groups.front()).push_back(path);
  }
  std::vector<report::Result> results;
  Strings refusals;
  for (const Strings& group : groups) {
    try {
      if (!group.empty()) {
        std::ranges::move(diagnose_together(group, workbench, keep_shapes), std::back_inserter(results));
      }
    } catch (const Error& error) {
      refusals.push_back(workbench.redactor.clean(error.what()));
    }
  }
  if (results.empty()) {
    throw Error(join(refusals, "; "));
  }
  put_failed_first(results);
  if (diagnosis::Diagnosis& first = results.front().diagnosis; !refusals.empty() && !first.cause) {
    first.safe_to_continue.reset();
  }
  std::ranges::move(refusals, std::back_inserter(results.front().diagnosis.gaps));
  return results;
}

void judge_alone(std::vector<report::Result>& results, const Workbench& workbench) {
  for (report::Result& result : results) {
    const verdict::Context context{.labels = workbench.config.labels, .image = check_image(result, workbench)};
    result.decision = verdict::decide(result.evidence, result.diagnosis, context);
  }
}

void judge_with_history(std::vector<report::Result>& results, history::Store& store, const Workbench& workbench) {
  // Oldest first, so that each run is judged with those before it stored.
  std::map<std::tuple<std::optional<Time>, std::int64_t, int>, std::vector<report::Result>> attempts;
  for (report::Result& result : results) {
    const bundle::Run run = result.evidence.run.value_or(bundle::Run());
    attempts[{run.created, run.id, run.attempt}].push_back(std::move(result));
  }
  results.clear();
  for (auto& [attempt, legs] : attempts) {
    judge_local(legs, store, workbench);
    std::ranges::move(legs, std::back_inserter(results));
  }
  put_failed_first(results);
}

}  // namespace rca::triage
