#include "input/sources.hpp"

#include "support/error.hpp"
#include "support/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace rca::input {
namespace {

[[noreturn]] void throw_system_error() {
  throw Error(std::generic_category().message(errno));
}

class DescriptorSource final : public ByteSource {
 public:
  explicit DescriptorSource(int descriptor) : m_descriptor(descriptor) {
    if (descriptor < 0) {
      throw_system_error();
    }
  }
  ~DescriptorSource() override { close(m_descriptor); }
  DescriptorSource(const DescriptorSource&) = delete;
  DescriptorSource& operator=(const DescriptorSource&) = delete;

  bool is_regular() const {
    struct stat status{};
    return fstat(m_descriptor, &status) == 0 && S_ISREG(status.st_mode);
  }

  std::size_t read(std::span<char> buffer) override {
    while (true) {
      if (const ssize_t count = ::read(m_descriptor, buffer.data(), buffer.size()); count >= 0) {
        return count;
      }
      if (errno != EINTR) {
        throw_system_error();
      }
    }
  }

 private:
  int m_descriptor;
};

std::size_t take_front(std::string_view& text, std::span<char> buffer) {
  const std::size_t count = text.copy(buffer.data(), buffer.size());
  text.remove_prefix(count);
  return count;
}

class TextSource final : public ByteSource {
 public:
  explicit TextSource(std::string_view text) : m_rest(text) {}
  std::size_t read(std::span<char> buffer) override { return take_front(m_rest, buffer); }

 private:
  std::string_view m_rest;
};

class FailingSource final : public ByteSource {
 public:
  explicit FailingSource(std::string message) : m_message(std::move(message)) {}
  std::size_t read(std::span<char> /*buffer*/) override { throw Error(m_message); }

 private:
  std::string m_message;
};

class RejoinedSource final : public ByteSource {
 public:
  RejoinedSource(std::string start, Source rest) : m_start(std::move(start)), m_rest(std::move(rest)) {}
  std::size_t read(std::span<char> buffer) override {
    return m_unread.empty() ? m_rest->read(buffer) : take_front(m_unread, buffer);
  }

 private:
  std::string m_start;
  std::string_view m_unread = m_start;
  Source m_rest;
};

class BoundedSource final : public ByteSource {
 public:
  BoundedSource(Source source, std::int64_t max_bytes, std::string message)
      : m_source(std::move(source)), m_left(std::max<std::int64_t>(max_bytes, 0)), m_message(std::move(message)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = m_source->read(buffer.first(std::min(buffer.size(), std::max<std::size_t>(m_left, 1))));
    if (count > m_left) {
      throw Error(m_message);
    }
    m_left -= count;
    return count;
  }

 private:
  Source m_source;
  std::size_t m_left;
  std::string m_message;
};

}  // namespace

Source file_source(const fs::path& path) {
  auto source = std::make_unique<DescriptorSource>(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!source->is_regular()) {
    throw Error("not a regular file");
  }
  return source;
}

Source stream_source(const fs::path& path) {
  return std::make_unique<DescriptorSource>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                        : open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Source text_source(std::string_view text) {
  return std::make_unique<TextSource>(text);
}

Source failing_source(std::string message) {
  return std::make_unique<FailingSource>(std::move(message));
}

Source rejoined_source(std::string start, Source rest) {
  return std::make_unique<RejoinedSource>(std::move(start), std::move(rest));
}

Source bounded_source(Source source, std::int64_t max_bytes, std::string message) {
  return std::make_unique<BoundedSource>(std::move(source), max_bytes, std::move(message));
}

std::string read_up_to(ByteSource& source, std::size_t count) {
  std::string bytes(count, '\0');
  std::size_t filled = 0;
  for (std::size_t got = 1; got > 0 && filled < count; filled += got) {
    got = source.read(std::span(bytes).subspan(filled));
  }
  bytes.resize(filled);
  return bytes;
}

void copy_to_file(ByteSource& source, const fs::path& file) {
  constexpr std::size_t k_copy_bytes = 128 * 1024;
  const auto buffer = std::make_unique_for_overwrite<char[]>(k_copy_bytes);
  OutputFile output(file);
  while (const std::size_t count = source.read({buffer.get(), k_copy_bytes})) {
    output.write({buffer.get(), count});
  }
}

}  // namespace rca::input
