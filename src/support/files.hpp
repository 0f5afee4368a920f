#pragma once

#include "support/error.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace rca {

namespace fs = std::filesystem;

/// The bytes of a small file, or the start of any. Throws Error, naming the file and the cause, as do the others here.
std::string read_file(const fs::path& path, std::size_t max_bytes = SIZE_MAX);

/// Writes beside the target and renames, so that it is whole or untouched. Makes missing folders.
void write_file(const fs::path& path, std::string_view bytes);

/// Writes all the bytes to an open descriptor; `name` is for the message.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// "" if it is unset.
std::string environment_variable(const char* name);

/// Closes a file descriptor at its end. A negative number is none.
struct Descriptor {
  explicit Descriptor(int opened = -1) : number(opened) {}
  Descriptor(Descriptor&& other) noexcept : number(std::exchange(other.number, -1)) {}
  ~Descriptor() { close(); }
  void close();

  int number;
};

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

/// A file that is written in pieces, from empty. Throws WriteError.
class OutputFile {
 public:
  explicit OutputFile(const fs::path& path);

  void write(std::string_view bytes);

 private:
  std::string m_name;
  Descriptor m_file;
};

/// Whether anything has this name, even a link that leads nowhere.
bool is_taken(const fs::path& path);

/// The start of the file that writing here would replace: "" if there is none, and nothing if it is a link, a folder or
/// otherwise no plain file. Throws Error if it can't be read.
std::optional<std::string> start_of_replaced(const fs::path& path);

}  // namespace rca
