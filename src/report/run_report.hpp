#pragma once

#include "model/writes.hpp"
#include "report/words.hpp"

namespace rca::report {

/// The report of one run, or of local evidence. The results come in the order in which they are shown.
std::string render_run(const std::vector<Result>& results, Format format, const Style& style,
                       const Writes& writes = {});

/// Its title, in plain words.
std::string run_headline(const std::vector<Result>& results);

}  // namespace rca::report
