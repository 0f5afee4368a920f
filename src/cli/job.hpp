#pragma once

#include "cli/output.hpp"

namespace rca::cli {

/// With --github-actions: adds the report to the job summary, sets the step's outputs and annotates each cause.
void publish_to_job(const Options& options, const Renderer& render, const std::string& headline,
                    const std::vector<Result>& results);

}  // namespace rca::cli
