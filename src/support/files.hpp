#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rca {

namespace fs = std::filesystem;

/// The bytes of a small file. Throws Error, naming the file and the cause, as do the others here.
std::string read_file(const fs::path& path);

/// Writes beside the target and renames, so that it is whole or untouched. Makes missing folders.
void write_file(const fs::path& path, std::string_view bytes);

/// Writes all the bytes to an open descriptor; `name` is for the message.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// "" if it is unset.
std::string environment_variable(const char* name);

/// A private folder that goes with this object, and also when the process is interrupted or terminated.
class TempDir {
 public:
  /// Inside `parent`, or the system's folder for temporary files.
  explicit TempDir(const fs::path& parent = {});
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const fs::path& path() const { return m_path; }

 private:
  fs::path m_path;
};

}  // namespace rca
