#include "triage/window.hpp"

#include "triage/look_back.hpp"
#include "triage/stored_lanes.hpp"

#include <algorithm>

namespace rca::triage {

Window load_window(const Sources& sources, const Strings& repositories, Period period, const Workbench& workbench) {
  const Period range = with_look_back(period, sources, workbench.config);
  LookBack look_back(sources, workbench);
  const Strings names = look_back.list_lanes(repositories, range, period.from);
  const auto stored = [&] { return stored_lanes(sources.store, names, range, workbench.config.conventions); };
  if (sources.github != nullptr) {
    look_back.fetch(want_runs(stored(), created_in(period)));
    look_back.fetch(want_schedules(stored()));
    look_back.fetch(want_failures(stored()));
    look_back.fetch(want_schedules(stored()));
  }

  Window window{
      .lanes = verdict::group_by_lane(stored()), .gaps = look_back.gaps(), .is_current = look_back.has_listed_all()};
  for (const std::string& name : names) {
    std::ranges::move(sources.store.advice({.repository = name, .from = range.from, .to = range.to}),
                      std::back_inserter(window.advice));
  }
  std::ranges::stable_sort(window.advice, {}, &diagnosis::Advice::given);
  return window;
}

}  // namespace rca::triage
