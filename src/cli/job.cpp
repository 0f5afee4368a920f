#include "act/job_output.hpp"
#include "cli/output.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

namespace rca::cli {
namespace {

/// Empty, with a notice, outside Actions.
fs::path runner_file(const char* variable) {
  std::string path = environment_variable(variable);
  if (path.empty()) {
    tell(fmt::format("--github-actions: {} is not set, so nothing is written there", variable));
  }
  return path;
}

void append_to(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary | std::ios::app);
  if (!(file << text << std::flush)) {
    throw Error(fmt::format("can't write {}: {}", path.string(), std::strerror(errno)));
  }
}

void add_to_summary(const fs::path& path, const Renderer& render, document::Style style) {
  // The limit is for all that the step writes, and a summary over it is dropped whole.
  const std::size_t used = fs::is_regular_file(path) ? fs::file_size(path) : 0;
  const std::string separator = used == 0 ? "" : "\n";
  if (used + separator.size() >= document::k_job_summary_bytes) {
    tell("the job summary is full, so the report was not added to it");
    return;
  }
  style.markdown_bytes = document::k_job_summary_bytes - used - separator.size();
  append_to(path, separator + render(document::Format::markdown, style));
}

}  // namespace

void publish_to_job(const Options& options, const Renderer& render, const std::string& headline,
                    const std::vector<Result>& results) {
  if (!options.github_actions) {
    return;
  }
  // The runner reads commands from stderr too, which leaves stdout to the report.
  print_to_stderr(act::annotations(results));
  if (const fs::path outputs = runner_file("GITHUB_OUTPUT"); !outputs.empty()) {
    append_to(outputs, act::step_outputs(results, headline));
  }
  if (const fs::path summary = runner_file("GITHUB_STEP_SUMMARY"); !summary.empty()) {
    add_to_summary(summary, render, style_of_files(options));
  }
}

}  // namespace rca::cli
