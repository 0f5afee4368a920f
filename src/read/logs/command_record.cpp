#include "read/logs/command_record.hpp"

#include "support/regex.hpp"

namespace rca::read {

bool is_command_record(std::string_view start) {
  return start.starts_with("$ kubectl ") && trim(after(start.substr(0, 4096), "\n")).starts_with("RETURN_CODE=");
}

bool is_record_frame(std::string_view line) {
  return line == "STDOUT" || line == "STDERR" || line.starts_with("RETURN_CODE=") || line.starts_with("$ kubectl ");
}

Log log_of_record(std::string_view start, const Redactor& redactor) {
  static const Regex k_logs(R"(^\$ kubectl logs ([a-z0-9][a-z0-9.-]{0,252})(?: -c ([a-z0-9-]{1,63}))?)");
  const std::string_view command = before(start, "\n");
  const auto names = k_logs.search(command);
  if (!names) {
    return {};
  }
  static const Regex k_namespace(R"( (?:-n|--namespace)[ =]([a-z0-9-]{1,63}))");
  const auto ns = k_namespace.search(command);
  return {.pod = redactor.clean((*names)[1]),
          .container = redactor.clean((*names)[2]),
          .previous = contains(command, " --previous"),
          .ns = ns ? redactor.clean((*ns)[1]) : ""};
}

}  // namespace rca::read
