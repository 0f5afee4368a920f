#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "collect/collect.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

namespace rca::cli {
namespace {

collect::Request collect_request(const Options& options) {
  collect::Request request{.folder = options.out,
                           .all_namespaces = options.all_namespaces,
                           .selector = options.selector,
                           .deployment_name = options.deployment_name,
                           .program = options.kubectl,
                           .context = options.context,
                           .kubeconfig = options.kubeconfig};
  for (const std::string& list : options.namespaces) {
    for (const std::string_view ns : split(list, ',')) {
      request.namespaces.emplace_back(trim(ns));
    }
  }
  if (options.timeout_seconds > 0) {
    request.time_limit = std::chrono::seconds(options.timeout_seconds);
  }
  if (!options.max_log_size.empty()) {
    const double bytes = parse_quantity(options.max_log_size).value_or(0);
    if (bytes < 1024 || bytes > 1024.0 * k_mebibyte) {
      throw UsageError(fmt::format("--max-log-size takes a size from 1Ki to 1Gi, not '{}'", options.max_log_size));
    }
    request.log_bytes = static_cast<std::int64_t>(bytes);
  }
  return request;
}

}  // namespace

int run_collect(const Options& options, sync::Context& context) {
  if (options.out.empty() && !options.diagnose) {
    throw UsageError("collect needs --out DIR to save the bundle, --diagnose to print a report, or both");
  }
  collect::Request request = collect_request(options);
  std::optional<TempDir> scratch;
  if (options.out.empty()) {
    request.folder = scratch.emplace().path();
  }
  const collect::Summary summary = collect::collect_bundle(request, context.redactor);
  if (!scratch) {
    tell(fmt::format("saved {} about {} in {}", plural(summary.files, "file"), plural(summary.pods, "pod"),
                     options.out));
  }
  if (!options.diagnose) {
    for (const std::string& gap : summary.gaps) {
      tell(gap);
    }
    return k_exit_reported;
  }
  Options diagnosis = options;
  diagnosis.command = Command::diagnose;
  diagnosis.arguments = {fs::absolute(request.folder).string()};
  diagnosis.out.clear();  // a report inside the bundle would be read as a log the next time
  return run_diagnose(diagnosis, context);
}

}  // namespace rca::cli
