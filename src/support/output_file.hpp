#pragma once

#include "support/error.hpp"
#include "support/files.hpp"

#include <optional>

namespace rca {

/// A file that is written in pieces, from empty. Throws WriteError.
class OutputFile {
 public:
  explicit OutputFile(const fs::path& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

 private:
  std::string m_name;
  int m_descriptor;
};

/// Whether anything has this name, even a link that leads nowhere.
bool is_taken(const fs::path& path);

/// The start of the file that writing here would replace: "" if there is none, and nothing if it is a link, a folder or
/// otherwise no plain file. Throws Error if it can't be read.
std::optional<std::string> start_of_replaced(const fs::path& path);

}  // namespace rca
