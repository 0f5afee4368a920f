#include "read/tests/runners.hpp"

#include <array>

namespace rca::read::tests {
namespace {

struct Cue {
  std::string_view rest;  ///< after its first byte
  RunnerSet runner;
};

using CuesByFirstByte = std::array<std::vector<Cue>, 256>;

CuesByFirstByte index_cues() {
  CuesByFirstByte cues;
  RunnerSet runner = 1;
  for (const RunnerKind& kind : runner_table()) {
    for (const std::string_view cue : kind.cues) {
      cues[static_cast<unsigned char>(cue.front())].push_back({cue.substr(1), runner});
    }
    runner <<= 1U;
  }
  return cues;
}

}  // namespace

const std::vector<RunnerKind>& runner_table() {
  static const std::vector<RunnerKind> k_table = {
      cargo_runner(),    ctest_runner(),      doctest_runner(),    dotnet_runner(),   ginkgo_runner(),
      go_test_runner(),  googletest_runner(), gotestsum_runner(),  gradle_runner(),   jest_runner(),
      mocha_runner(),    phpunit_runner(),    playwright_runner(), pytest_runner(),   rspec_runner(),
      sonobuoy_runner(), surefire_runner(),   tap_runner(),        unittest_runner(), vitest_runner(),
  };
  return k_table;
}

RunnerSet runners_cued_by(std::string_view words) {
  static const CuesByFirstByte k_cues = index_cues();
  if (words.size() < 2) {
    return 0;
  }
  std::size_t digits = 0;
  while (digits < words.size() && words[digits] >= '0' && words[digits] <= '9') {
    ++digits;
  }
  const std::string_view rest = words.substr(std::max<std::size_t>(digits, 1));
  RunnerSet runners = 0;
  for (const Cue& cue : k_cues[digits > 0 ? '0' : static_cast<unsigned char>(words.front())]) {
    if (!rest.empty() && rest.front() == cue.rest.front() && rest.starts_with(cue.rest)) {
      runners |= cue.runner;
    }
  }
  return runners;
}

}  // namespace rca::read::tests
