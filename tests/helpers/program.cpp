#include "helpers/program.hpp"

#include "helpers/paths.hpp"

namespace rca::test {

Program::Program()
    : m_variables{{"PATH", environment_variable("PATH")},   {"HOME", folder()},
                  {"TMPDIR", temporary_folder()},           {"GIT_CEILING_DIRECTORIES", folder().parent_path()},
                  {"GITHUB_API_URL", "http://127.0.0.1:9"}, {"GH_TOKEN", k_test_token}} {
  fs::create_directory(temporary_folder());
  for (const char* const inherited :
       {"LD_LIBRARY_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    set(inherited, environment_variable(inherited));
  }
}

void Program::set(const std::string& name, const std::string& value) {
  m_variables[name] = value;
}

ProcessResult Program::run(const Strings& arguments, const fs::path& input) const {
  Strings command{binary_path()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run_other(command, input);
}

ProcessResult Program::run_other(const Strings& command, const fs::path& input) const {
  Strings environment;
  for (const auto& [name, value] : m_variables) {
    if (!value.empty()) {
      environment.push_back(name + "=" + value);
    }
  }
  return run_process({.arguments = command,
                      .time_limit = std::chrono::minutes(2),
                      .environment = environment,
                      .folder = folder(),
                      .input_file = input});
}

}  // namespace rca::test
