#pragma once

#include "changes/changes.hpp"
#include "diagnosis/diagnosis.hpp"
#include "verdict/decision.hpp"

namespace rca::report {

/// All that a report says of one leg of one attempt.
struct Result {
  evidence::Evidence evidence;
  diagnosis::Diagnosis diagnosis;
  verdict::Decision decision;
  changes::Changes changes;
};

enum class Format { text, markdown, json, html };
constexpr std::array<std::string_view, 4> names_of(Format /*tag*/) {
  return {"text", "markdown", "json", "html"};
}

struct Style {
  bool colour = false;
  int width = 100;       ///< of text
  bool verbose = false;  ///< adds the problem pods' log tails, and events of every type
  bool explain = false;  ///< adds every candidate and why it lost
};

}  // namespace rca::report
