#include "read/readers.hpp"

#include "read/actions/job_log_file.hpp"
#include "read/actions/json_files.hpp"
#include "read/logs/output.hpp"
#include "read/tests/reports/reports.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace rca::read {
namespace {

// In the order in which they are asked. The last takes any file.
constexpr std::array k_readers = {
    Reader{is_annotations, read_annotations},
    Reader{is_image_metadata, read_image_metadata},
    Reader{is_junit, read_junit},
    Reader{is_ginkgo_report, read_ginkgo_report},
    Reader{is_go_report, read_go_report},
    Reader{is_sonobuoy_report, read_sonobuoy_report},
    Reader{is_job_log_file, read_job_logs},
    Reader{[](const OpenFile& /*file*/) { return true; }, read_output},
};

}  // namespace

std::string read_document(input::TextReader& text, std::string_view block, const Limits& limits) {
  std::string document;
  for (; !block.empty(); block = text.next_block()) {
    if (std::ssize(document) + std::ssize(block) > limits.document_bytes) {
      throw Error(fmt::format("larger than limits.document_bytes ({})", limits.document_bytes));
    }
    document += block;
  }
  return document;
}

FileFacts read_file_facts(const std::string& name, const Origin& origin, input::ByteSource& source, const Job* job,
                          const Limits& limits, const ReadOptions& options) {
  if (origin.kind == Origin::Kind::unread) {
    return {};
  }
  Limits for_file = limits;
  if (name.ends_with(".json")) {
    // It is often one long line.
    for_file.line_bytes = std::max(limits.line_bytes, 4 * k_mebibyte);
  }
  input::TextReader text(source, for_file);
  if (starts_like_junit(text.peek()) || starts_like_ginkgo_report(text.peek())) {
    text.keep_long_lines();
  }
  const OpenFile file{name, origin, text.next_block(), text, job, limits, options};
  FileFacts facts;
  try {
    if (!trim(file.start).empty() && !text.is_binary()) {
      facts = std::ranges::find_if(k_readers, [&](const Reader& reader) { return reader.is_own(file); })->read(file);
      facts.is_readable = true;
    } else if (name.ends_with(".json") && origin.kind != Origin::Kind::data && text.problems().empty()) {
      // An empty log is usual, and a binary file is no evidence.
      throw Error("it is empty, or no text");
    }
  } catch (const Error& error) {
    facts.gaps.push_back(fmt::format("{}: {}", name, error.what()));
  }
  for (const std::string& problem : text.problems()) {
    facts.gaps.push_back(fmt::format("{}: {}", name, problem));
  }
  return facts;
}

}  // namespace rca::read
