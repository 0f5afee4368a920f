#pragma once

#include "cli/options.hpp"
#include "triage/workbench.hpp"

// One function a command, each in a file of its own. They return the exit code, and throw Error or UsageError.
namespace rca::cli {

constexpr int k_exit_reported = 0;
constexpr int k_exit_fail_on = 1;
constexpr int k_exit_usage = 2;
constexpr int k_exit_error = 3;

int run_diagnose(const Options& options, triage::Workbench& workbench);
int run_github_run(const Options& options, triage::Workbench& workbench);
int run_history(const Options& options, triage::Workbench& workbench);
int run_restore(const Options& options, triage::Workbench& workbench);
int run_night(const Options& options, triage::Workbench& workbench);
int run_fetch(const Options& options, triage::Workbench& workbench);
int run_collect(const Options& options, triage::Workbench& workbench);
int run_signatures(const Options& options, triage::Workbench& workbench);
int run_trend(const Options& options, triage::Workbench& workbench);

}  // namespace rca::cli
