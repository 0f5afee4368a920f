#include "changes/commit.hpp"

#include <gmock/gmock.h>

namespace rca::changes {
namespace {

TEST(TakePatch, HidesAValueWhoseNameIsOnAnUnchangedLine) {
  FileChange file;
  take_patch(file,
             "@@ -1,4 +1,4 @@ spec:\n - name: HF_TOKEN\n-  value: old\n+  value: new\n - name: MODEL\n+  value: qwen\n"
             "@@ -9 +9 @@ stringData:\n+  dsn: sesame\n");
  EXPECT_THAT(file.removed, testing::ElementsAre("value: [redacted]"));
  EXPECT_THAT(file.added, testing::ElementsAre("value: [redacted]", "value: qwen", "dsn: [redacted]"));
}

}  // namespace
}  // namespace rca::changes
