#pragma once

#include "support/files.hpp"
#include "support/subprocess.hpp"

#include <map>

namespace rca::test {

constexpr const char* k_test_token = "loopback-test-token";

/// The real binary in a bare environment and a folder of its own, which is also its HOME. Its default API address is
/// a closed loopback port, so no test can reach a real server by accident.
class Program {
 public:
  Program();

  /// Sets a variable; "" removes it.
  void set(const std::string& name, const std::string& value);
  const fs::path& folder() const { return m_folder.path(); }
  /// Its TMPDIR, which should be empty after every run.
  fs::path temporary_folder() const { return folder() / ".tmp"; }

  ProcessResult run(const Strings& arguments, const fs::path& input = "/dev/null") const;
  /// Any other program, in the same environment and folder.
  ProcessResult run_other(const Strings& command, const fs::path& input = "/dev/null") const;

 private:
  TempDir m_folder;
  std::map<std::string, std::string> m_variables;
};

}  // namespace rca::test
