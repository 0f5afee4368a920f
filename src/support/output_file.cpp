#include "support/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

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

}  // namespace rca
