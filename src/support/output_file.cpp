#include "support/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

namespace rca {

OutputFile::OutputFile(const fs::path& path)
    : m_name(path), m_descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)) {
  if (m_descriptor < 0) {
    throw WriteError(fmt::format("cannot write {}: {}", m_name, std::generic_category().message(errno)));
  }
}

OutputFile::~OutputFile() {
  close(m_descriptor);
}

void OutputFile::write(std::string_view bytes) {
  try {
    write_all(m_descriptor, bytes, m_name);
  } catch (const Error& error) {
    throw WriteError(error.what());
  }
}

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::optional<std::string> start_of_replaced(const fs::path& path) {
  constexpr std::size_t k_start_bytes = 64 * 1024;
  if (!is_taken(path)) {
    return "";
  }
  if (!fs::is_regular_file(fs::symlink_status(path))) {
    return std::nullopt;
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw Error(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
  }
  std::string start(k_start_bytes, '\0');
  start.resize(file.read(start.data(), std::ssize(start)).gcount());
  return start;
}

}  // namespace rca
