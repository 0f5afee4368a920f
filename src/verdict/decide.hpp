#pragma once

#include "model/decision.hpp"
#include "verdict/lane_record.hpp"

namespace rca::verdict {

/// What the registry says now of the image that could not be pulled.
enum class ImageAnswer { not_asked, exists, no_such_tag, private_or_missing, no_answer };

/// What is known beyond the run itself. The defaults, with the config's labels, serve local evidence.
struct Background {
  std::vector<Label> labels;
  ImageAnswer image = ImageAnswer::not_asked;
  const LaneRecord* record = nullptr;  ///< null without history; runs newer than the one judged are ignored
  std::int64_t look_back_days = 28;
};

/// The verdict table of docs/verdicts.md, the streak, and whether to rerun.
Decision decide(const Evidence& evidence, const Diagnosis& diagnosis, const Background& background);

}  // namespace rca::verdict
