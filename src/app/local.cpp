#include "app/local.hpp"

#include "app/assess.hpp"
#include "support/error.hpp"
#include "sync/usual_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::app {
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

std::vector<Result> diagnose_together(const Strings& paths, const sync::Context& context, bool keep_shapes) {
  input::Bundle bundle(context.config.limits);
  Strings refusals;
  for (const std::string& path : paths) {
    try {
      bundle.add(path, paths.size() == 1 ? "" : prefix_among_others(path));
    } catch (const Error& error) {
      refusals.emplace_back(error.what());
      bundle.add_gap({GapKind::unreadable, error.what()});
    }
  }
  if (refusals.size() == paths.size()) {
    throw Error(join(refusals, "; "));
  }
  try {
    return sync::diagnose_bundle(bundle, context, keep_shapes);
  } catch (const Error& error) {
    throw Error(
        fmt::format("no evidence in {}: {}", paths == Strings{"-"} ? "stdin" : join(paths, ", "), error.what()));
  }
}

}  // namespace

std::vector<Result> diagnose_paths(const Strings& paths, const sync::Context& context, bool keep_shapes) {
  std::vector<Strings> groups(1);
  for (const std::string& path : paths) {
    (is_run_folder(path) ? groups.emplace_back() : groups.front()).push_back(path);
  }
  std::vector<Result> results;
  Strings refusals;
  for (const Strings& group : groups) {
    try {
      if (!group.empty()) {
        std::ranges::move(diagnose_together(group, context, keep_shapes), std::back_inserter(results));
      }
    } catch (const Error& error) {
      refusals.push_back(context.redactor.clean(error.what()));
    }
  }
  if (results.empty()) {
    throw Error(join(refusals, "; "));
  }
  sync::put_failed_first(results);
  std::ranges::move(refusals, std::back_inserter(results.front().gaps));
  return results;
}

UsualLines read_baseline(const Strings& paths, const sync::Context& context) {
  UsualLines usual;
  for (const std::string& path : paths) {
    std::vector<Result> legs = diagnose_paths({path}, context, true);
    std::erase_if(legs,
                  [](const Result& leg) { return leg.evidence.status.value_or(Status::passed) != Status::passed; });
    if (legs.empty()) {
      throw UsageError(fmt::format("--baseline: {} did not pass; name a passing run or its log", path));
    }
    for (const Result& leg : legs) {
      sync::add_usual_lines(usual, leg.evidence);
    }
  }
  return usual;
}

std::vector<Result> judge_alone(std::vector<Result> results, const sync::Context& context) {
  for (Result& result : results) {
    result = decided(std::move(result), nullptr, context);
  }
  return results;
}

std::vector<Result> judge_with_history(std::vector<Result> results, history::Store& store,
                                       const sync::Context& context) {
  // Oldest first, so that each run is judged with those before it stored.
  std::map<std::tuple<std::optional<Time>, std::int64_t, int>, std::vector<Result>> attempts;
  for (Result& result : results) {
    const Run run = result.evidence.run.value_or(Run());
    attempts[{run.created, run.id, run.attempt}].push_back(std::move(result));
  }
  results.clear();
  for (auto& [attempt, legs] : attempts) {
    std::ranges::move(judge_local(std::move(legs), store, context), std::back_inserter(results));
  }
  sync::put_failed_first(results);
  return results;
}

}  // namespace rca::app
