#include "test_runs.hpp"

#include <algorithm>
#include <random>

namespace rca::test {
namespace {

TEST(Pytest, JoinsProgressFailuresAndSummary) {
  const ReadTests read(R"(======================= test session starts =======================
[gw0] [ 25%] RERUN tests/test_kv.py::test_evicts
[gw0] [ 25%] PASSED tests/test_kv.py::test_evicts
[gw1] [ 50%] RERUN tests/test_api.py::TestChat::test_reply[a b]
[gw1] [ 50%] FAILED tests/test_api.py::TestChat::test_reply[a b] another worker's line
[gw0] [ 75%] ERROR tests/test_gpu.py::test_count
============================= ERRORS ==============================
__________________ ERROR at setup of test_count ___________________
    def cluster():
>       raise RuntimeError("no node")
E       RuntimeError: no node

tests/conftest.py:8: RuntimeError
============================ FAILURES =============================
____________________ TestChat.test_reply[a b] _____________________
[gw1] linux -- Python 3.12.3 /usr/bin/python

self = <test_api.TestChat object at 0x7f00>

    def test_reply(self):
        if "CUDA out of memory" in log:
            skip()
>       assert status == 200
E       assert 500 == 200

tests/test_api.py:31: AssertionError
---------------------- Captured stdout call -----------------------
=== server log ===
engine stopped
===================== short test summary info =====================
FAILED tests/test_api.py::TestChat::test_reply[a b] - assert 500 ==...
ERROR tests/test_gpu.py::test_count - RuntimeError: no node
========= 1 failed, 2 passed, 1 error, 2 rerun in 9.10s ==========
)");
  EXPECT_EQ(read.told, (Strings{"tests/test_api.py::TestChat::test_reply[a b] | assertion | assert 500 == 200",
                                "tests/test_gpu.py::test_count | error | RuntimeError: no node"}));
  EXPECT_EQ(read.values(), "200 | 500 | tests/test_api.py:31");
  EXPECT_EQ(read.output(),
            "E       assert 500 == 200\ntests/test_api.py:31: AssertionError\n=== server log ===\nengine stopped\n");
  EXPECT_EQ(read.flaky, Strings{"tests/test_kv.py::test_evicts"});
  EXPECT_EQ(read.counts, Strings{"2/2/0"});
}

TEST(Pytest, KeepsUncapturedOutputAndTheLastOfAChain) {
  const ReadTests read(R"(=== test session starts ===
tests/test_a.py::test_ok survived
PASSED
tests/test_a.py::test_up worker exited
FAILED
=== FAILURES ===
___ test_up ___
E   KeyError: 'ready'

During handling of the above exception, another exception occurred:
E   TimeoutError: not ready after 60 s
=== 1 failed, 1 passed in 61.00s (0:01:01) ===
)");
  EXPECT_EQ(read.told, Strings{"tests/test_a.py::test_up | timeout | TimeoutError: not ready after 60 s"});
  EXPECT_THAT(read.output(),
              testing::AllOf(testing::HasSubstr("worker exited"), testing::Not(testing::HasSubstr("survived"))));
}

TEST(Pytest, AFailedTeardownAddsNothingToAFailedTest) {
  const Strings told = {"t.py::test_a | assertion | assert 0"};
  const ReadTests console(
      "=== ERRORS ===\n___ ERROR at teardown of test_a ___\nE   OSError: busy\n=== FAILURES ===\n___ test_a ___\n"
      "E   assert 0\n=== short test summary info ===\nFAILED t.py::test_a - assert 0\nERROR t.py::test_a - OSError: "
      "busy\n"
      "=== 1 failed, 1 error in 0.10s ===\n");
  EXPECT_EQ(console.told, told);
  EXPECT_EQ(console.counts, Strings{"0/1/0"});
  const ReadTests report(R"(<testsuite><testcase classname="t.py" name="test_a"><failure message="assert 0"/></testcase>
<testcase classname="t.py" name="test_a"><error message="failed on teardown with OSError"/></testcase></testsuite>)");
  EXPECT_EQ(report.told, told);
}

TEST(Pytest, AModuleThatWasNotCollectedIsNeitherAFailedTestNorAPass) {
  const ReadTests read(R"(=== test session starts ===
=== ERRORS ===
___ ERROR collecting tests/test_a.py ___
E   ModuleNotFoundError: No module named 'ray'
=== short test summary info ===
ERROR tests/test_a.py
=== 4 passed, 1 error in 0.20s ===
)");
  EXPECT_EQ(read.counts, Strings{});
}

struct RunnerSample {
  std::string runner;
  std::string output;
  std::string told;
  std::string values;
  std::string counts;
};

std::vector<RunnerSample> runner_samples() {
  const std::string equals(70, '=');
  const std::string dashes(70, '-');
  return {
      {"unittest", equals + "\nFAIL: test_sum (calc.SumTest.test_sum)\n" + dashes + R"(
Traceback (most recent call last):
  File "/src/calc.py", line 9, in test_sum
    self.assertEqual(total, 3)
AssertionError: 2 != 3

)" + dashes + "\nRan 4 tests in 0.010s\n\nFAILED (failures=1, skipped=1)\n",
       "calc.SumTest.test_sum | assertion | AssertionError: 2 != 3", " |  | /src/calc.py:9", "2/1/1"},
      {"doctest",
       std::string(70, '*') + R"(
File "calc.py", line 4, in calc.total
Failed example:
    total(1, 2)
Expected:
    3
Got:
    2
)" + std::string(70, '*') +
           "\n1 items had failures:\n***Test Failed*** 1 failures.\n",
       "calc.total | assertion | Expected 3, got 2", "3 | 2 | calc.py:4", "0/1/0"},
      {"jest", R"(PASS src/a.test.js
FAIL src/cart.test.js (5.1 s)
  ● cart › adds

    expect(received).toBe(expected) // Object.is equality

    Expected: 3
    Received: 2

    > 9 |   expect(total).toBe(3)
        |                 ^

      at Object.<anonymous> (src/cart.test.js:9:17)

Test Suites: 1 failed, 1 passed, 2 total
Tests:       1 failed, 1 skipped, 4 passed, 6 total
)",
       "cart › adds | assertion | expect(received).toBe(expected) // Object.is equality Expected: 3 Actual: 2",
       "3 | 2 | src/cart.test.js:9", "4/1/1"},
      {"vitest", R"( RUN  v3.1.0 /src
⎯⎯⎯ Failed Tests 1 ⎯⎯⎯

 FAIL  cart.test.ts > cart > adds
AssertionError: expected 2 to be 3 // Object.is equality
 ❯ cart.test.ts:9:17
⎯⎯⎯[1/1]⎯

 Test Files  1 failed (1)
      Tests  1 failed | 4 passed (5)
)",
       "cart > adds | assertion | AssertionError: expected 2 to be 3 // Object.is equality", "3 | 2 | cart.test.ts:9",
       "4/1/0"},
      {"mocha", R"(  cart
    ✔ starts empty
    1) adds

  1 passing (9ms)
  1 failing

  1) cart
       adds:
     AssertionError: expected 2 to equal 3
      at Context.<anonymous> (test/cart.js:9:17)
)",
       "cart adds | assertion | AssertionError: expected 2 to equal 3", "3 | 2 | test/cart.js:9", "1/1/0"},
      {"playwright", R"(Running 3 tests using 1 worker

  1) [chromium] › cart.spec.ts:3:5 › opens ──────────

    Test timeout of 30000ms exceeded.

  2) [chromium] › cart.spec.ts:9:5 › pays › a step ──────────

    Error: page.goto: net::ERR_CONNECTION_RESET

  1 failed
    [chromium] › cart.spec.ts:3:5 › opens ──────────
  1 flaky
    [chromium] › cart.spec.ts:9:5 › pays ──────────
  1 passed (1.2m)
)",
       "opens | timeout | Test timeout of 30000ms exceeded.", " |  | cart.spec.ts:3", "2/1/0"},
      {"cargo", R"(running 2 tests
test cart::empty ... ok
test cart::adds ... FAILED

failures:

---- cart::adds stdout ----
thread 'cart::adds' panicked at src/cart.rs:9:5:
assertion `left == right` failed
  left: 2
 right: 3

failures:
    cart::adds

test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
)",
       "cart::adds | assertion | assertion `left == right` failed left: 2 right: 3", "3 | 2 | src/cart.rs:9", "1/1/0"},
      {"cargo", R"(    Starting 2 tests across 1 binary
  TRY 1 FAIL [   0.003s] shop cart::pays
test cart::pays ... FAILED
  TRY 2 PASS [   0.003s] shop cart::pays
        FAIL [   0.004s] (2/2) shop cart::adds
    thread 'cart::adds' (12) panicked at src/cart.rs:9:5:
    no such item
     Summary [   0.020s] 2 tests run: 1 passed (1 flaky), 1 failed, 0 skipped
        FAIL [   0.004s] (2/2) shop cart::adds
)",
       "cart::adds | assertion | no such item", " |  | src/cart.rs:9", "1/1/0"},
      {"surefire", R"([INFO] Running shop.CartTest
[ERROR] Tests run: 3, Failures: 2, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in shop.CartTest
[ERROR] shop.CartTest.adds -- Time elapsed: 0.01 s <<< FAILURE!
org.opentest4j.AssertionFailedError: expected: <3> but was: <2>
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:150)
	at shop.CartTest.adds(CartTest.java:9)

[ERROR] pays(shop.CartTest)  Time elapsed: 0.01 s  <<< ERROR!
java.io.IOException: closed
[WARNING] Flakes:
[WARNING] shop.CartTest.pays
[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0, Flakes: 1
)",
       "shop.CartTest.adds | assertion | org.opentest4j.AssertionFailedError: expected: <3> but was: <2>",
       "3 | 2 | CartTest.java:9", "2/1/0"},
      {"gradle", R"(> Task :shop:test

CartTest > adds() FAILED
    java.lang.IllegalStateException: closed
        at shop.CartTest.adds(CartTest.java:9)

5 tests completed, 1 failed, 1 skipped
)",
       "adds() | error | java.lang.IllegalStateException: closed", " |  | CartTest.java:9", "3/1/1"},
      {"dotnet", R"(  Failed Shop.CartTest.Adds [12 ms]
  Error Message:
   Assert.Equal() Failure: Values differ
Expected: 3
Actual:   2
  Stack Trace:
     at Shop.CartTest.Adds() in /src/CartTest.cs:line 9

Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5, Duration: 40 ms - Shop.dll (net8.0)
)",
       "Shop.CartTest.Adds | assertion | Assert.Equal() Failure: Values differ Expected: 3 Actual: 2",
       "3 | 2 | /src/CartTest.cs:9", "4/1/0"},
      {"googletest", R"([==========] Running 2 tests from 1 test suite.
[ RUN      ] Cart.Empty
[       OK ] Cart.Empty (0 ms)
[ RUN      ] Cart.Adds
cart_test.cpp:9: Failure
Value of: cart.has(1)
  Actual: false
Expected: true

[  FAILED  ] Cart.Adds (0 ms)
[==========] 2 tests from 1 test suite ran. (0 ms total)
[  FAILED  ] Cart.Adds
)",
       "Cart.Adds | assertion | Value of: cart.has(1) Actual: false Expected: true", "true | false | cart_test.cpp:9",
       "1/1/0"},
      {"ctest", R"(Test project /src/build
    Start 1: cart
1/2 Test #1: cart .............***Timeout  60.01 sec
    Start 2: shop
2/2 Test #2: shop .............   Passed    0.01 sec

50% tests passed, 1 tests failed out of 2
)",
       "cart | timeout | ", " |  | ", "1/1/0"},
      {"rspec", R"(Failures:

  1) Cart adds
     Failure/Error: expect(total).to eq(3)

       expected: 3
            got: 2
     # ./spec/cart_spec.rb:9:in `block (2 levels)'

Finished in 0.1 seconds
5 examples, 1 failure, 1 pending
)",
       "Cart adds | assertion | expected: 3 got: 2", "3 | 2 | ./spec/cart_spec.rb:9", "3/1/1"},
      {"phpunit", R"(There was 1 failure:

1) Shop\CartTest::testAdds
Failed asserting that 2 matches expected 3.

/src/CartTest.php:9

FAILURES!
Tests: 5, Assertions: 7, Failures: 1.
)",
       R"(Shop\CartTest::testAdds | assertion | Failed asserting that 2 matches expected 3.)",
       "3 | 2 | /src/CartTest.php:9", "4/1/0"},
      {"tap", R"(1..3
ok 1 starts
not ok 2 adds
# (in test file cart.bats, line 9)
#   `[ "$total" -eq 3 ]' failed
ok 3 pays # skip no card
)",
       R"(adds | assertion | `[ "$total" -eq 3 ]' failed)", " |  | cart.bats:9", "1/1/1"},
      {"sonobuoy",
       "Plugin: e2e\nStatus: failed\nTotal: 9\nPassed: 2\nFailed: 1\nSkipped: 6\n\nFailed tests:\n[It] DNS "
       "resolves\n\nRun Details:\n",
       "DNS resolves | assertion | ", " |  | ", "2/1/6"},
  };
}

TEST(TestRunners, EachGivesItsCountsAndItsFailureUnderAnyPrefix) {
  for (const RunnerSample& sample : runner_samples()) {
    for (const std::string prefix :
         {"", "#12 3.456 ", "tests-1  | ", "@shop/web:test: ", "2026-06-01T02:00:00.123Z "}) {
      SCOPED_TRACE(sample.runner + " behind '" + prefix + "'");
      const ReadTests read(prefix + replace_all(sample.output, "\n", "\n" + prefix) + "\n");
      ASSERT_EQ(read.told, Strings{sample.told});
      EXPECT_EQ(read.values(), sample.values);
      EXPECT_EQ(read.counts, Strings{sample.counts});
      EXPECT_EQ(read.evidence.tests.front().runner, sample.runner);
    }
  }
}

TEST(TestRunners, OutputThatIsCutOrShuffledHoldsNoCitationOutsideIt) {
  Strings lines;
  for (const RunnerSample& sample : runner_samples()) {
    for (const std::string_view line : split(sample.output, '\n')) {
      lines.emplace_back(line);
    }
  }
  std::mt19937 random(14);  // NOLINT(cert-msc51-cpp)
  for (int round = 0; round < 20; ++round) {
    const auto start = lines.begin() + static_cast<std::ptrdiff_t>(random() % (lines.size() - 40));
    std::shuffle(start, start + 40, random);
    for (const FailedTest& test : ReadTests(join(lines, "\n")).failures) {
      EXPECT_THAT(test.at.line, testing::AllOf(testing::Ge(1), testing::Le(std::ssize(lines))));
      EXPECT_NE(test.name, "");
    }
  }
}

TEST(TestRunners, OrdinaryLinesAreNoRun) {
  const ReadTests read(
      "ok so far\nFAIL\nPASS\n1) check the node\nERROR: failed (twice)\nTests: none\n3 failed pods\n"
      "=== FAILURES ===\nnode | ok 1 of 2\nPlugin: x\nRunning Suite: x\n> Task :build FAILED\n");
  EXPECT_EQ(read.counts, Strings{});
}

TEST(TestRunners, TwoServicesMayPrintInTurn) {
  const ReadTests read(
      "a-1  | --- FAIL: TestA (0.1s)\nb-1  | --- FAIL: TestB (0.1s)\na-1  |     a_test.go:1: no a\n"
      "b-1  |     b_test.go:1: no b\n");
  EXPECT_EQ(read.told, (Strings{"TestA | assertion | no a", "TestB | assertion | no b"}));
}

TEST(TestRunners, ASecondRunIsARetryOnlyIfThatIsAnnouncedOrTheStepPassed) {
  const std::string red =
      "=== test session starts ===\nFAILED t.py::test_a - assert 0\n=== 1 failed, 3 passed in 1.00s ===\n";
  const std::string green = "=== test session starts ===\n=== 4 passed in 1.00s ===\n";
  const auto flaky_in = [](const std::string& output, const std::string& conclusion) {
    return ReadTests(Scene().job({{"Test", output, conclusion}, {"Deploy", "boom", "failure"}})).flaky;
  };
  EXPECT_EQ(flaky_in(red + "Attempt 1 failed, retrying\n" + green, "failure"), Strings{"t.py::test_a"});
  EXPECT_EQ(flaky_in(red + green, "success"), Strings{"t.py::test_a"});
  EXPECT_EQ(flaky_in(red + "py313: commands[0]> pytest\n" + green, "failure"), Strings{});
}

TEST(TestRunners, APassingRunKnowsItsLinesAndAnUnfinishedOneIsNoPass) {
  const ReadTests read(
      "pip install\n=== test session starts ===\nERROR lost a peer\n=== 4 passed in 1.00s ===\nlater\n"
      "=== test session starts ===\nERROR out of memory\n");
  ASSERT_EQ(read.counts, Strings{"4/0/0"});
  EXPECT_EQ(read.evidence.tests[0].first_line, 2);
  EXPECT_EQ(read.evidence.tests[0].last_line, 4);
}

TEST(TestRunners, AProblemMatchersMarkHidesNoLine) {
  const ReadTests read(
      Scene().job({{"Test", "--- FAIL: TestA (0.1s)\n##[error]    a_test.go:3: no reply", "failure"}}));
  EXPECT_EQ(read.told, Strings{"TestA | assertion | no reply"});
}

TEST(TestRunners, APodsLogHoldsNoTests) {
  EXPECT_EQ(ReadTests(Scene().pod(crashing_pod(), "--- FAIL: TestA (0.1s)\nFAIL\n")).counts, Strings{});
}

TEST(TestRunners, CountsStayTrueBeyondWhatIsKept) {
  const ReadTests read(repeated_lines("--- FAIL: Test<N> (0.1s)\n    a_test.go:3: no reply", 620) +
                       "FAIL\texample.com/a\t9.0s\n");
  EXPECT_EQ(read.counts, Strings{"0/620/0"});
  EXPECT_EQ(read.failures.size(), 500);
}

TEST(TestRunners, NoSecretIsKept) {
  const ReadTests read(
      "--- FAIL: TestLogin/password=hunter2hunter2 (0.1s)\n    a_test.go:3: got password=hunter2hunter2, want none\n"
      "        - name: HF_TOKEN\n          value: hunter2hunter2\n");
  const FailedTest& test = read.failures.at(0);
  EXPECT_THAT(read.told[0] + read.values() + read.output() + test.at.text + test.named_at.text,
              testing::Not(testing::HasSubstr("hunter2")));
}

}  // namespace
}  // namespace rca::test
