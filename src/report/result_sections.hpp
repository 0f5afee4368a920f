#pragma once

#include "report/words.hpp"

// The parts of one result's report, which the night's report uses too.
namespace rca::report {

/// Status, lane and category.
Text result_title(const Result& result);

/// All that stands under that title.
Blocks result_blocks(const Result& result, const Style& style);

/// The first line alone and the others by file, each among its neighbours from the digests.
Blocks quotes_in_context(const std::vector<Citation>& citations, const Evidence& evidence);

/// The tests that failed, each with its own message, and those that passed on a retry.
Blocks test_sections(const Evidence& evidence, const Style& style);

/// Commits, images, workflows and log lines that differ from the lane's last pass.
Blocks change_blocks(const Result& result);

/// When each step ran, for an HTML page.
Section step_timeline(const Result& result);

/// Images, pods, events, nodes, log tails and candidates, each folded.
Blocks detail_sections(const Result& result, const Style& style);

}  // namespace rca::report
