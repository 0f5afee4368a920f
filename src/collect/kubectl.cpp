#include "collect/kubectl.hpp"

#include "support/error.hpp"
#include "support/time.hpp"

#include <fmt/format.h>

namespace rca::collect {
namespace {

std::string find_program() {
  for (const char* program : {"kubectl", "oc"}) {
    try {
      run_process({.arguments = {program, "version", "--client"}});
      return program;
    } catch (const Error&) {
      continue;  // it is not installed
    }
  }
  throw Error("neither kubectl nor oc is on PATH; install one, or name it with --kubectl");
}

}  // namespace

Kubectl::Kubectl(const Request& request)
    : m_command{request.program.empty() ? find_program() : request.program}, m_time_limit(request.time_limit) {
  // No --request-timeout: with it kubectl no longer falls back to a pod's service account.
  if (!request.kubeconfig.empty()) {
    m_command.push_back("--kubeconfig=" + request.kubeconfig);
  }
  if (!request.context.empty()) {
    m_command.push_back("--context=" + request.context);
  }
}

ProcessResult Kubectl::run(const Strings& arguments, std::function<bool(std::string_view)> on_output) const {
  ProcessRequest request{.arguments = m_command, .time_limit = m_time_limit, .on_output = std::move(on_output)};
  request.arguments.insert(request.arguments.end(), arguments.begin(), arguments.end());
  return run_process(request);
}

std::string Kubectl::problem_of(const ProcessResult& result) const {
  if (result.timed_out) {
    return fmt::format("no complete answer within {} (--timeout)",
                       format_duration(std::chrono::ceil<Seconds>(m_time_limit)));
  }
  // Warnings and the log of retries come first.
  const std::string_view last_line = last_part(trim(result.errors), '\n');
  return last_line.empty() ? fmt::format("{} ended with exit code {}", m_command.front(), result.exit_code)
                           : std::string(last_line);
}

bool is_object_name(std::string_view name) {
  static const Regex k_name("[a-z0-9][a-z0-9.-]{0,252}");
  return k_name.matches_all_of(name);
}

}  // namespace rca::collect
