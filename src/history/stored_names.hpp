#pragma once

#include "model/outcome.hpp"

#include <algorithm>

// The stored name of each enumerator, whatever reports call it. Names are never changed or reused.
namespace rca::history {

template <typename Enum>
using StoredNames = std::vector<std::pair<Enum, std::string_view>>;

inline StoredNames<Status> stored_names(Status /*tag*/) {
  using enum Status;
  return {{failed, "failed"},   {cancelled, "cancelled"}, {running, "running"},
          {skipped, "skipped"}, {passed, "passed"},       {clean, "clean"}};
}

inline StoredNames<LegKind> stored_names(LegKind /*tag*/) {
  using enum LegKind;
  return {{test, "test"}, {support, "support"}, {blocked, "blocked"}, {whole_run, "whole_run"}};
}

inline StoredNames<Depth> stored_names(Depth /*tag*/) {
  return {{Depth::listed, "listed"}, {Depth::jobs, "jobs"}, {Depth::logs, "logs"}};
}

inline StoredNames<Verdict> stored_names(Verdict /*tag*/) {
  using enum Verdict;
  return {{undetermined, "undetermined"}, {transient, "transient"}, {deterministic, "deterministic"}};
}

inline StoredNames<StepRole> stored_names(StepRole /*tag*/) {
  using enum StepRole;
  return {{other, "other"}, {setup, "setup"},         {gpu_check, "gpu_check"},     {deploy, "deploy"},  {wait, "wait"},
          {test, "test"},   {benchmark, "benchmark"}, {diagnostics, "diagnostics"}, {cleanup, "cleanup"}};
}

inline StoredNames<FailedTest::Kind> stored_names(FailedTest::Kind /*tag*/) {
  using enum FailedTest::Kind;
  return {{assertion, "assertion"}, {error, "error"}, {timeout, "timeout"}};
}

inline StoredNames<Container::Kind> stored_names(Container::Kind /*tag*/) {
  using enum Container::Kind;
  return {{app, "app"}, {init, "init"}, {sidecar, "sidecar"}};
}

inline StoredNames<ContainerState::Kind> stored_names(ContainerState::Kind /*tag*/) {
  using enum ContainerState::Kind;
  return {{unknown, "unknown"}, {waiting, "waiting"}, {running, "running"}, {terminated, "terminated"}};
}

template <typename Enum>
std::string_view stored_name(Enum value) {
  static const auto k_names = stored_names(value);
  return k_names.at(std::ranges::find(k_names, value, [](const auto& it) { return it.first; }) - k_names.begin())
      .second;
}

template <typename Enum>
std::optional<Enum> parse_stored(std::string_view name) {
  static const auto k_names = stored_names(Enum{});
  const auto found = std::ranges::find(k_names, name, [](const auto& it) { return it.second; });
  return found == k_names.end() ? std::nullopt : std::optional(found->first);
}

}  // namespace rca::history
