#include "app/window.hpp"

#include "sync/look_back.hpp"
#include "sync/stored_lanes.hpp"

#include <algorithm>

namespace rca::app {

Window load_window(const sync::Sources& sources, const Strings& repositories, sync::Period period,
                   const sync::Context& context) {
  const sync::Period range = with_look_back(period, sources, context.config);
  sync::LookBack look_back(sources, context);
  const Strings names = look_back.list_lanes(repositories, range, period.from);
  const auto stored = [&] { return sync::stored_lanes(sources.store, names, range, context.config.conventions); };
  if (sources.github != nullptr) {
    look_back.fetch(sync::plan_runs(stored(), sync::created_in(period)));
    look_back.fetch(sync::plan_schedules(stored()));
    look_back.fetch(sync::plan_failures(stored()));
    look_back.fetch(sync::plan_schedules(stored()));
  }

  Window window{
      .lanes = verdict::group_by_lane(stored()), .gaps = look_back.gaps(), .is_current = look_back.has_listed_all()};
  for (const std::string& name : names) {
    std::ranges::move(sources.store.advice({.repository = name, .from = range.from, .to = range.to}),
                      std::back_inserter(window.advice));
  }
  std::ranges::stable_sort(window.advice, {}, &Advice::given);
  return window;
}

}  // namespace rca::app
