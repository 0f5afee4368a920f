#include "triage/judge.hpp"

#include "helpers/nights.hpp"

#include <gtest/gtest.h>

namespace rca::triage {
namespace {

/// The standing of one attempt of the story, once all of it is stored.
Standing standing_in(std::string_view story, std::size_t attempt, history::Access access = history::Access::write,
                     bool is_listed = true) {
  const TempDir folder;
  const Workbench workbench = make_workbench(default_config());
  history::Store store(folder.path() / "history.db", access, workbench.catalogue);
  const auto outcomes = test::nights(story);
  for (const diagnosis::Outcome& outcome : outcomes) {
    store.put({outcome});
  }
  return standings_of({{outcomes.at(attempt)}}, store, is_listed).front();
}

TEST(Standing, IsNewestUntilALaterAttemptOrRunIsKnown) {
  EXPECT_TRUE(standing_in("P A", 1).is_newest);
  EXPECT_TRUE(standing_in("P A S", 1).is_newest);
  EXPECT_FALSE(standing_in("P A R", 1).is_newest);
  EXPECT_FALSE(standing_in("P AP", 1).is_newest);
  EXPECT_FALSE(standing_in("P A", 1, history::Access::write, false).is_newest);
}

TEST(Standing, HasNotEndedWhileARerunIsUnderWay) {
  EXPECT_TRUE(standing_in("A R", 0).has_ended);
  EXPECT_FALSE(standing_in("AR", 0).has_ended);
}

TEST(Standing, APrivateCopyStoresNothing) {
  EXPECT_TRUE(standing_in("A", 0).is_stored);
  EXPECT_FALSE(standing_in("A", 0, history::Access::private_copy).is_stored);
}

}  // namespace
}  // namespace rca::triage
