#pragma once

#include "config/conventions.hpp"
#include "history/store.hpp"
#include "sync/sources.hpp"
#include "verdict/lane_record.hpp"

// The history, with each leg under the present name of its lane.
namespace rca::sync {

/// The legs of all workflows of these repositories from `from` up to now, in the store's order.
std::vector<Outcome> stored_legs(const history::Store& store, const Strings& repositories, Time from);

/// Those of the range whose workflows are lanes. Left out are the jobs that tell nothing there: one beside the tests
/// that never failed, and one among several tests that was always skipped.
std::vector<Outcome> stored_lanes(const history::Store& store, const Strings& repositories, Period range,
                                  const Conventions& conventions);

/// The lanes in `stored`, which starts at `from`. One with no pass before its last run is followed back as far as the
/// history goes.
std::vector<verdict::LaneRecord> lanes_with_past(const history::Store& store, std::vector<Outcome> stored, Time from);

}  // namespace rca::sync
