#pragma once

#include "support/enum_names.hpp"

#include <array>

namespace rca::document {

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

}  // namespace rca::document
