#pragma once

#include "verdict/lane_record.hpp"

namespace rca::trends {

/// A leg of a reported attempt, with what was decided of it.
struct Judged {
  Outcome outcome;
  Decision decision;
};

/// One fingerprint within its scope: a platform for a cluster's causes, otherwise all platforms. Failures without a
/// fingerprint are never grouped, so each of their lanes is an incident of its own.
struct Incident {
  std::string id;  ///< the same on every night; see incident_id
  std::string fingerprint;
  std::string category;
  std::string at_fault;
  std::string platform;              ///< "" unless that is its scope
  std::vector<std::size_t> members;  ///< indexes of its failed legs, the longest failing first
  Time since{};                      ///< the first of its lanes' unbroken failures
  bool since_at_least = false;
  bool is_new = false;       ///< none of its lanes came into the period with it
  bool has_cleared = false;  ///< each of its lanes has passed again within the period
};

/// "FINGERPRINT", "FINGERPRINT@PLATFORM", or without a fingerprint "CATEGORY@REPOSITORY/LANE".
std::string incident_id(const Outcome& failure);

/// New ones first, then those with more lanes; cleared ones last. The period starts at `from`, and `lanes` ends with
/// it.
std::vector<Incident> group_incidents(const std::vector<Judged>& legs, const std::vector<verdict::LaneRecord>& lanes,
                                      Time from);

}  // namespace rca::trends
