#include "test_runs.hpp"

namespace rca::test {
namespace {

TEST(GoTests, OutputInParallelGoesToItsOwnTest) {
  const ReadTests read(R"(=== RUN   TestRefuses
=== PAUSE TestRefuses
=== RUN   TestGrows
=== PAUSE TestGrows
=== CONT  TestGrows
    pool_test.go:30: waiting for the pool
=== CONT  TestRefuses
    hook_test.go:20: error from the webhook: size must be positive
=== NAME  TestGrows
    pool_test.go:41: want 4 workers, got 1
    pool_test.go:18: removing the namespace
--- FAIL: TestGrows (9.20s)
--- PASS: TestRefuses (9.90s)
FAIL
FAIL	example.com/e2e	10.3s
)");
  EXPECT_EQ(read.told, Strings{"TestGrows | assertion | want 4 workers, got 1"});
  EXPECT_EQ(read.values(), "4 | 1 | pool_test.go:41");
  EXPECT_EQ(read.counts, Strings{"1/1/0"});
  EXPECT_EQ(read.failures[0].suite, "example.com/e2e");
  EXPECT_EQ(read.failures[0].at.line, 10);
  EXPECT_EQ(read.failures[0].named_at.line, 12);
  EXPECT_THAT(read.output(), testing::Not(testing::HasSubstr("webhook")));
}

TEST(GoTests, OnlyLeavesAreListedAndTestifyGivesValues) {
  const ReadTests read(R"(--- FAIL: TestRoutes (0.01s)
    --- FAIL: TestRoutes/prefill (0.00s)
        routes_test.go:52:
            	Error Trace:	/src/routes_test.go:52
            	Error:      	Not equal:
            	            	expected: 200
            	            	actual  : 503
            	Test:       	TestRoutes/prefill
            	Messages:   	first request
    --- FAIL: TestRoutes/decode (0.00s)
        routes_test.go:60: Weight("b") = 0, want 2
FAIL
FAIL	example.com/routes	0.02s
)");
  EXPECT_EQ(read.told,
            (Strings{"TestRoutes/prefill | assertion | Not equal: expected: 200 actual : 503 (first request)",
                     "TestRoutes/decode | assertion | Weight(\"b\") = 0, want 2"}));
  EXPECT_EQ(read.values(), "200 | 503 | routes_test.go:52");
  EXPECT_EQ(read.values(1), "2 | 0 | routes_test.go:60");
  EXPECT_EQ(read.failures[0].at.text, "expected: 200");
}

TEST(GoTests, ATimeOutNamesTheRunningTests) {
  const std::string start =
      "=== RUN   TestWaits\n=== PAUSE TestWaits\n=== RUN   TestLoads\npanic: test timed out after 10m0s\n";
  const std::string end = "\ngoroutine 7 [running]:\nFAIL\texample.com/e2e\t600.1s\n";
  const Strings told = {"TestLoads | timeout | panic: test timed out after 10m0s"};
  EXPECT_EQ(ReadTests(start + "\trunning tests:\n\t\tTestLoads (10m0s)\n" + end).told, told);
  EXPECT_EQ(ReadTests(start + end).told, told);
}

TEST(GoTests, APanicBelongsToTheTestAboveIt) {
  const ReadTests read(R"(--- FAIL: TestParse (0.00s)
panic: runtime error: index out of range [3] with length 3 [recovered]
	panic: runtime error: index out of range [3] with length 3

goroutine 6 [running]:
example.com/p.TestParse(0xc000007a00)
	/src/parse_test.go:14 +0x1d
FAIL	example.com/p	0.004s
)");
  EXPECT_EQ(read.told, Strings{"TestParse | error | panic: runtime error: index out of range [3] with length 3"});
  EXPECT_EQ(read.failures.at(0).location, "parse_test.go:14");
}

TEST(GoTests, APackageThatDidNotBuildIsNeitherAFailedTestNorAPass) {
  const ReadTests read(
      "ok  \texample.com/a\t0.1s\n./b.go:3:2: undefined: x\nFAIL\texample.com/b [build failed]\nFAIL\n");
  EXPECT_EQ(read.counts, Strings{});
}

TEST(GoTests, APassInALaterRunIsARetryButOneInTheSameRunIsNot) {
  const std::string failed = "=== RUN   TestA\n    a_test.go:3: no reply\n--- FAIL: TestA (0.1s)\n";
  const std::string passed = "=== RUN   TestA\n--- PASS: TestA (0.1s)\n";
  const std::string red = "FAIL\nFAIL\texample.com/a\t0.2s\n";
  const ReadTests retried(failed + red + passed + "PASS\nok  \texample.com/a\t0.2s\n");
  EXPECT_EQ(retried.told, Strings{});
  EXPECT_EQ(retried.flaky, Strings{"TestA"});
  EXPECT_EQ(ReadTests(failed + passed + red).told, Strings{"TestA | assertion | no reply"});
  EXPECT_EQ(ReadTests(failed + red + passed + "PASS\nok  \texample.com/other\t0.2s\n").failures.size(), 1);
}

TEST(GoTests, GotestsumsLastTryDecides) {
  const ReadTests read(R"(DONE 9 tests, 3 failures in 2.1s

=== Failed
=== FAIL: pool TestDrain (0.10s)
    pool_test.go:9: not drained

=== FAIL: pool TestGrow/twice (0.00s)
    pool_test.go:21: got 1, want 2

=== FAIL: pool TestGrow (0.00s)

=== FAIL: pool TestGrow/twice (re-run 1) (0.00s)
    pool_test.go:21: got 0, want 2

=== FAIL: pool TestGrow (re-run 1) (0.00s)

DONE 2 runs, 12 tests, 5 failures in 3.0s
)");
  EXPECT_EQ(read.told, Strings{"TestGrow/twice | assertion | got 0, want 2"});
  EXPECT_EQ(read.flaky, Strings{"TestDrain"});
  EXPECT_EQ(read.counts, Strings{"7/1/0"});
}

TEST(KubernetesTests, KuttlsMessageIsTheFieldBetweenItsDiffAndItsEvents) {
  const ReadTests read(
      "=== RUN   kuttl\n=== RUN   kuttl/harness\n=== RUN   kuttl/harness/scale\n" +
      repeated_lines("    logger.go:42: 10:00:00 | scale/1-grow | created <N>", 90) +
      "    case.go:396: failed in step 1-grow\n    case.go:398: --- Deployment:t/web\n" +
      repeated_lines("        +  field<N>: x", 90) +
      "    case.go:398: resource Deployment:t/web: .status.replicas: value mismatch, expected: 3 != actual: 2\n" +
      repeated_lines("    logger.go:42: 10:01:00 | scale | Warning Failed to pull <N>", 200) +
      "--- FAIL: kuttl (70.0s)\n    --- FAIL: kuttl/harness (0.00s)\n"
      "        --- FAIL: kuttl/harness/scale (69.0s)\nFAIL\n");
  EXPECT_EQ(read.told, Strings{"kuttl/harness/scale | assertion | resource Deployment:t/web: .status.replicas: value "
                               "mismatch, expected: 3 != actual: 2"});
  EXPECT_EQ(read.values(), "3 | 2 | ");
}

TEST(KubernetesTests, ChainsawsMessageIsTheFieldOrTheError) {
  const ReadTests read(R"(    | 10:00:00 | quota | step-1   | ASSERT    | RUN   | v1/Pod @ t/*
    | 10:00:30 | route | step-2   | ASSERT    | ERROR | v1/Service @ t/web
        === ERROR
        actual resource not found
    | 10:00:31 | quota | step-1   | ASSERT    | ERROR | v1/Pod @ t/*
        === ERROR
        ------------
        v1/Pod/t/web
        ------------
        * status.phase: Invalid value: "Pending": Expected value: "Running"

        --- expected
        +++ actual
--- FAIL: chainsaw (0.00s)
    --- FAIL: chainsaw/route (30.1s)
    --- FAIL: chainsaw/quota (31.0s)
FAIL
Tests Summary...
- Passed  tests 0
- Failed  tests 2
)");
  EXPECT_EQ(
      read.told,
      (Strings{
          "chainsaw/route | assertion | v1/Service @ t/web: actual resource not found",
          R"(chainsaw/quota | assertion | v1/Pod @ t/*: status.phase: Invalid value: "Pending": Expected value: "Running")"}));
  EXPECT_EQ(read.values(1), R"("Running" | "Pending" | )");
}

TEST(GinkgoTests, Version2) {
  const ReadTests read(R"(=== RUN   TestE2E
Running Suite: Pools - /src/e2e
------------------------------
↺ [FLAKEY TEST - TOOK 2 ATTEMPTS TO PASS] [3.000 seconds]
Pool drains
/src/e2e/pool_test.go:20
------------------------------
• [FAILED] [1.014 seconds]
Pool when full [It] grows [slow]
/src/e2e/pool_test.go:40

  Timeline >>
  STEP: asking for a worker @ 06/01/26 02:00:00.1
  [FAILED] in [It] - /src/e2e/pool_test.go:44 @ 06/01/26 02:00:01.1
  << Timeline

  [FAILED] Expected
      <int>: 1
  to equal
      <int>: 2
  In [It] at: /src/e2e/pool_test.go:44 @ 06/01/26 02:00:01.1
------------------------------
• [PANICKED] [0.001 seconds]
Pool [BeforeEach] shrinks
  [BeforeEach] /src/e2e/pool_test.go:12
  [It] /src/e2e/pool_test.go:60

  [PANICKED] Test Panicked
  In [BeforeEach] at: /go/src/runtime/panic.go:262 @ 06/01/26 02:00:02.1

  runtime error: invalid memory address or nil pointer dereference
------------------------------
• [INTERRUPTED] [0.500 seconds]
Pool [It] idles
/src/e2e/pool_test.go:80

  [INTERRUPTED] Interrupted by Other Ginkgo Process
------------------------------

Summarizing 2 Failures:
  [FAIL] Pool when full [It] grows [slow]
  /src/e2e/pool_test.go:44

Ran 5 of 6 Specs in 6.000 seconds
FAIL! -- 3 Passed | 2 Failed | 1 Flaked | 0 Pending | 1 Skipped
--- FAIL: TestE2E (6.01s)
FAIL
FAIL	example.com/e2e	6.1s
)");
  EXPECT_EQ(
      read.told,
      (Strings{
          "Pool when full grows [slow] | assertion | Expected 1 to equal 2",
          "Pool shrinks | error | Test Panicked: runtime error: invalid memory address or nil pointer dereference"}));
  EXPECT_EQ(read.values(), "2 | 1 | /src/e2e/pool_test.go:44");
  EXPECT_THAT(read.output(), testing::HasSubstr("STEP: asking for a worker"));
  EXPECT_EQ(read.flaky, Strings{"Pool drains"});
  EXPECT_EQ(read.counts, Strings{"3/2/1"});
}

TEST(GinkgoTests, AFailedSetUpIsAFailureThoughNoSpecRan) {
  const ReadTests read(R"(Running Suite: Pools - /src/e2e
------------------------------
[BeforeSuite] [FAILED] [2.000 seconds]
[BeforeSuite]
/src/e2e/suite_test.go:30

  [FAILED] Unexpected error:
      <*errors.errorString | 0xc000010000>:
      no kubeconfig
      {
          s: "no kubeconfig",
      }
  occurred
  In [BeforeSuite] at: /src/e2e/suite_test.go:35 @ 06/01/26 02:00:00.1
------------------------------
Ran 0 of 6 Specs in 2.000 seconds
FAIL! -- A BeforeSuite node failed so all tests were skipped.
)");
  EXPECT_EQ(read.told, Strings{"[BeforeSuite] | error | Unexpected error: no kubeconfig"});
  EXPECT_EQ(read.failures.at(0).at.text, "no kubeconfig");
}

TEST(GinkgoTests, Version1) {
  const ReadTests read(R"(------------------------------
• Failure [60.002 seconds]
Pool
/src/e2e/pool_test.go:10
  becomes ready [It]
  /src/e2e/pool_test.go:40

  Timed out after 60.000s.
  Expected
      <bool>: false
  to be true

  /src/e2e/pool_test.go:44
------------------------------
Ran 2 of 2 Specs in 61.000 seconds
FAIL! -- 1 Passed | 1 Failed | 0 Pending | 0 Skipped
)");
  EXPECT_EQ(read.told, Strings{"Pool becomes ready | timeout | Timed out after 60.000s. Expected false to be true"});
  EXPECT_EQ(read.failures.at(0).location, "/src/e2e/pool_test.go:44");
}

}  // namespace
}  // namespace rca::test
