#include "input/sources.hpp"

#include "support/error.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace rca::input {
namespace {

[[noreturn]] void throw_system_error() {
  throw Error(std::generic_category().message(errno));
}

Source descriptor_source(Descriptor opened) {
  if (opened.number < 0) {
    throw_system_error();
  }
  return source_of([file = std::move(opened)](std::span<char> buffer) -> std::size_t {
    while (true) {
      if (const ssize_t count = read(file.number, buffer.data(), buffer.size()); count >= 0) {
        return count;
      }
      if (errno != EINTR) {
        throw_system_error();
      }
    }
  });
}

}  // namespace

Source file_source(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (struct stat status{}; file.number >= 0 && (fstat(file.number, &status) != 0 || !S_ISREG(status.st_mode))) {
    throw Error("not a regular file");
  }
  return descriptor_source(std::move(file));
}

Source stream_source(const fs::path& path) {
  return descriptor_source(
      Descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

Source text_source(std::string_view text) {
  return source_of([text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  });
}

Source failing_source(std::string message) {
  return source_of([message = std::move(message)](std::span<char> /*buffer*/) -> std::size_t { throw Error(message); });
}

Source rejoined_source(std::string start, Source rest) {
  return source_of([start = std::move(start), rest = std::move(rest)](std::span<char> buffer) mutable {
    const std::size_t count = start.copy(buffer.data(), buffer.size());
    start.erase(0, count);
    return count > 0 ? count : rest->read(buffer);
  });
}

Source bounded_source(Source source, std::int64_t max_bytes, std::string message) {
  std::size_t left = std::max<std::int64_t>(max_bytes, 0);
  return source_of([source = std::move(source), left, message = std::move(message)](std::span<char> buffer) mutable {
    const std::size_t count = source->read(buffer.first(std::min(buffer.size(), std::max<std::size_t>(left, 1))));
    if (count > left) {
      throw Error(message);
    }
    left -= count;
    return count;
  });
}

std::size_t fill(ByteSource& source, std::span<char> buffer) {
  std::size_t filled = 0;
  for (std::size_t got = 1; got > 0 && filled < buffer.size(); filled += got) {
    got = source.read(buffer.subspan(filled));
  }
  return filled;
}

std::string read_up_to(ByteSource& source, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(fill(source, bytes));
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
