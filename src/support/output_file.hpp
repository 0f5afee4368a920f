#pragma once

#include "support/error.hpp"
#include "support/files.hpp"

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

}  // namespace rca
