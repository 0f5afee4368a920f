#include "support/progress.hpp"

#include <gtest/gtest.h>

namespace rca {
namespace {

TEST(Progress, CountsButPrintsNothingOffATerminal) {
  testing::internal::CaptureStderr();
  {
    Progress progress("Downloading", 4);
    progress.add_total(1);
    progress.add_done(2);
    progress.add_bytes(14 << 20);
    EXPECT_EQ(progress.line(), "Downloading 2/5, 14 MB");
    Progress::erase();
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace rca
