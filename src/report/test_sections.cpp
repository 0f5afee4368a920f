#include "report/phrases.hpp"
#include "report/result_sections.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::report {
namespace {

constexpr std::size_t k_listed_tests = 10;
constexpr std::size_t k_listed_tests_in_detail = 200;

Text test_text(const FailedTest& test) {
  Text values;
  if (!test.expected.empty() && !test.actual.empty()) {
    values = "expected " + code(test.expected) + ", got " + code(test.actual);
  }
  const std::string place = test.location.empty() ? test.suite : test.location;
  return joined({strong(test.name), test.message, values, muted(place)});
}

/// `count` may be more than the tests that are known by name.
Blocks test_list(const std::vector<const FailedTest*>& tests, std::int64_t count, const Style& style) {
  List list;
  for (const FailedTest* test : tests) {
    if (list.items.size() < (style.verbose ? k_listed_tests_in_detail : k_listed_tests)) {
      list.items.push_back(test_text(*test));
    }
  }
  const std::int64_t more = list.items.empty() ? 0 : count - std::ssize(list.items);
  return {std::move(list), Paragraph{muted(more > 0 ? fmt::format("And {} more.", more) : "")}};
}

}  // namespace

Blocks test_sections(const Evidence& evidence, const Style& style) {
  std::vector<const FailedTest*> failures;
  std::vector<const FailedTest*> flaky;
  std::int64_t failed = 0;
  std::int64_t passed = 0;
  for (const TestRun& run : evidence.tests) {
    std::ranges::transform(run.failures, std::back_inserter(failures), [](const FailedTest& test) { return &test; });
    std::ranges::transform(run.flaky, std::back_inserter(flaky), [](const FailedTest& test) { return &test; });
    failed += run.failed;
    passed += run.passed;
  }
  Section section{"Failed tests", test_list(failures, failed, style)};
  if (failed > 0) {
    const std::string others = passed > 0 ? fmt::format(" and {} passed", passed) : "";
    section.blocks.emplace(section.blocks.begin(),
                           Paragraph{fmt::format("{} failed{}.", plural(failed, "test"), others)});
  }
  return {std::move(section), Section{"Tests that passed on a retry", test_list(flaky, std::ssize(flaky), style)}};
}

}  // namespace rca::report
