#include "app/judge.hpp"

#include "helpers/nights.hpp"

#include <gtest/gtest.h>

namespace rca::app {
namespace {

/// The eligibility of one attempt of the story, once all of it is stored.
Eligibility eligibility_in(std::string_view story, std::size_t attempt, history::Access access = history::Access::write,
                           bool is_listed = true) {
  const TempDir folder;
  const sync::Context context = sync::make_context(default_config());
  history::Store store(folder.path() / "history.db", access, context.catalogue);
  const auto outcomes = test::nights(story);
  for (const Outcome& outcome : outcomes) {
    store.put({outcome});
  }
  return eligibilities_of({{outcomes.at(attempt)}}, store, {"acme/serving"}, Time{}, is_listed).front();
}

TEST(Eligibility, IsNewestUntilALaterAttemptOrRunIsKnown) {
  EXPECT_TRUE(eligibility_in("P A", 1).is_newest);
  EXPECT_TRUE(eligibility_in("P A S", 1).is_newest);
  EXPECT_FALSE(eligibility_in("P A R", 1).is_newest);
  EXPECT_FALSE(eligibility_in("P AP", 1).is_newest);
  EXPECT_FALSE(eligibility_in("P A", 1, history::Access::write, false).is_newest);
}

TEST(Eligibility, HasNotEndedWhileARerunIsUnderWay) {
  EXPECT_TRUE(eligibility_in("A R", 0).has_ended);
  EXPECT_FALSE(eligibility_in("AR", 0).has_ended);
}

TEST(Eligibility, APrivateCopyStoresNothing) {
  EXPECT_TRUE(eligibility_in("A", 0).is_stored);
  EXPECT_FALSE(eligibility_in("A", 0, history::Access::private_copy).is_stored);
}

}  // namespace
}  // namespace rca::app
