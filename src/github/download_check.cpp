#include "github/download.hpp"
#include "support/regex.hpp"

namespace rca::github {
namespace {

constexpr std::int64_t k_head_bytes = 1024;

}  // namespace

std::string flaw_of_job_log(const fs::path& file, const Downloaded& got, const Job& job) {
  static const Regex k_stamped_line(R"((?m)^(?:\xEF\xBB\xBF)?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)");
  static const Regex k_markup(R"(^(?:\xEF\xBB\xBF)?\s*[<{])");
  const std::string head = input::read_up_to(*input::file_source(file), k_head_bytes);
  if (k_markup.found_in(head)) {
    return "came as a web page, perhaps a proxy's";
  }
  if (!job.steps.empty() && got.bytes < k_head_bytes && !k_stamped_line.found_in(head)) {
    return "came empty or as a short message, perhaps a proxy's";
  }
  return "";
}

std::string flaw_of_artifact(const fs::path& file, const Downloaded& got, const Artifact& artifact) {
  if (!artifact.has_digest(got.sha256)) {
    return "does not match the SHA-256 digest that GitHub lists";
  }
  // An upload from before there were digests is a zip, whose listed size may be that of its files.
  if (artifact.digest.empty() && got.bytes != artifact.bytes &&
      !input::read_up_to(*input::file_source(file), k_head_bytes).starts_with("PK")) {
    return "came as something other than a zip, perhaps a proxy's page";
  }
  return "";
}

}  // namespace rca::github
