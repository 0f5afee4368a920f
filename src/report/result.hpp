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

/// Those of the diagnosis, and of the comparison with the last pass.
inline Strings gaps_of(const Result& result) {
  Strings gaps = result.diagnosis.gaps;
  for (const std::string& gap : result.changes.gaps) {
    add_once(gaps, gap);
  }
  return gaps;
}

enum class Format { text, markdown, json, html };
constexpr std::array<std::string_view, 4> names_of(Format /*tag*/) {
  return {"text", "markdown", "json", "html"};
}

// GitHub's limits. It counts an issue's characters, which are never more than its bytes.
constexpr std::size_t k_issue_bytes = 65'536;
constexpr std::size_t k_job_summary_bytes = 1024 * 1024;

struct Style {
  bool colour = false;
  int width = 100;                 ///< of text
  bool verbose = false;            ///< adds the problem pods' log tails, and events of every type
  bool explain = false;            ///< adds every candidate and why it lost
  std::size_t markdown_bytes = 0;  ///< Markdown is fitted to this size, folded detail going first; 0 for no limit
};

}  // namespace rca::report
