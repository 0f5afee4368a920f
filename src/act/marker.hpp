#pragma once

#include "support/text.hpp"
#include "support/time.hpp"

// The first line of an issue's body. It holds all that is needed to go on with the issue when the history is lost.
namespace rca::act {

/// A lane's last failure with the cause.
struct MarkedLane {
  std::string repository;
  std::string lane;
  Time created{};  ///< of the run
  std::int64_t run_id = 0;
  std::int64_t attempt = 1;

  bool operator==(const MarkedLane&) const = default;
};

struct Marker {
  std::string id;           ///< an incident's, or a trend report's
  bool is_cleared = false;  ///< closed because its lanes passed, as against by a person
  std::vector<MarkedLane> lanes;

  bool operator==(const Marker&) const = default;
};

/// An HTML comment with its line end. Lanes that would take it past a quarter of an issue are left out.
std::string write_marker(const Marker& marker);

/// Empty unless the body starts with one, so no quoted text can pose as a marker.
std::optional<Marker> read_marker(std::string_view body);

}  // namespace rca::act
