#pragma once

#include "model/result.hpp"

// What a step in GitHub Actions hands to the runner.
namespace rca::act {

/// "name=value" lines for GITHUB_OUTPUT. Those about one failure are of the one that a rerun would help least.
std::string step_outputs(const std::vector<Result>& results, const std::string& headline);

/// One workflow command for each cause, as far as the runner keeps them, and then a count of the rest.
std::string annotations(const std::vector<Result>& results);

}  // namespace rca::act
