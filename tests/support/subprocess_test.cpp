#include "support/subprocess.hpp"

#include "support/error.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace rca {
namespace {

TEST(Subprocess, GivesBothStreamsAndTheExitCode) {
  const ProcessResult result = run_process({{"sh", "-c", "echo out; echo err >&2; exit 3"}});
  EXPECT_EQ(result.output, "out\n");
  EXPECT_EQ(result.errors, "err\n");
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_EQ(run_process({{"sh", "-c", "kill -TERM $$"}}).exit_code, 143);
}

TEST(Subprocess, PassesArgumentsUnread) {
  EXPECT_EQ(run_process({{"echo", "$HOME; *"}}).output, "$HOME; *\n");
}

TEST(Subprocess, SetsTheEnvironmentFolderAndInput) {
  const TempDir folder;
  write_file(folder.path() / "in", "text");
  EXPECT_EQ(run_process({.arguments = {"env"}, .environment = Strings{"A=1"}}).output, "A=1\n");
  EXPECT_EQ(run_process({.arguments = {"cat", "in", "-"}, .folder = folder.path(), .input_file = folder.path() / "in"})
                .output,
            "texttext");
}

TEST(Subprocess, DrainsBothStreamsAtOnce) {
  const ProcessResult result = run_process({{"sh", "-c", "head -c 2000000 /dev/zero >&2; head -c 300000 /dev/zero"}});
  EXPECT_EQ(result.output.size(), 300'000);
  EXPECT_EQ(result.errors.size(), 1 << 20);
}

TEST(Subprocess, EndsAProgramAtItsTimeLimit) {
  for (const char* const script : {"exec sleep 20", "exec sleep 20 >&- 2>&-"}) {
    const ProcessResult result = run_process({{"sh", "-c", script}, std::chrono::milliseconds(50)});
    EXPECT_TRUE(result.timed_out) << script;
    EXPECT_EQ(result.exit_code, 137) << script;
  }
}

TEST(Subprocess, StopsWhenTheReaderHasEnough) {
  std::size_t seen = 0;
  const auto take = [&](std::string_view bytes) { return (seen += bytes.size()) < 100'000; };
  const ProcessResult result = run_process({.arguments = {"head", "-c", "50000000", "/dev/zero"}, .on_output = take});
  EXPECT_TRUE(result.stopped);
  EXPECT_LT(seen, 200'000);
  EXPECT_EQ(result.output, "");
}

TEST(Subprocess, NamesAProgramThatIsMissing) {
  EXPECT_THAT([] { run_process({{"no-such-program"}}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("cannot run no-such-program")));
}

}  // namespace
}  // namespace rca
