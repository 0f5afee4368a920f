#pragma once

#include "triage/read_attempt.hpp"
#include "verdict/lane_record.hpp"

// Which attempts are worth their requests. These only look at what is stored.
namespace rca::triage {

/// How many of a failing lane's last passes are read, to compare the failure with.
constexpr std::size_t k_recent_passes = 3;

/// An attempt to read.
struct Want {
  std::string repository;
  std::int64_t run_id = 0;
  int attempt = 1;
  Time created{};
  Reach reach = Reach::failures;
};

/// Every attempt of the runs created from `from` on: the last attempts, failed ones first, before the earlier ones.
std::vector<Want> want_runs(const std::vector<diagnosis::Outcome>& stored, Time from);

/// Every attempt that may have failed, newest first.
std::vector<Want> want_failures(const std::vector<diagnosis::Outcome>& stored);

/// What judging these legs takes, newest first. For one that failed: its lane's other failures and last passes. For
/// one that passed: the failure that it recovered from.
std::vector<Want> want_context(const std::vector<diagnosis::Outcome>& stored,
                               const std::vector<diagnosis::Outcome>& reported);

/// The legs of the last attempt of each run created from `from` on. `stored` is in the store's order.
std::vector<diagnosis::Outcome> last_attempts(const std::vector<diagnosis::Outcome>& stored, Time from);

/// The lane's passes before that outcome, newest first, at most k_recent_passes.
std::vector<diagnosis::Outcome> passes_before(const diagnosis::Outcome& outcome, const verdict::LaneRecord& record);

}  // namespace rca::triage
