#pragma once

#include "support/files.hpp"

#include <memory>
#include <span>

namespace rca::input {

/// The bytes of one file, read once from the start.
class ByteSource {
 public:
  virtual ~ByteSource() = default;
  /// Fills the start of the buffer and returns the count, 0 at the end. Throws Error on damage or past a limit.
  virtual std::size_t read(std::span<char> buffer) = 0;
};

using Source = std::unique_ptr<ByteSource>;

/// A source whose `read` is this function.
template <typename Read>
Source source_of(Read function) {
  struct Reading final : ByteSource {
    explicit Reading(Read given) : call(std::move(given)) {}
    std::size_t read(std::span<char> buffer) override { return call(buffer); }
    Read call;
  };
  return std::make_unique<Reading>(std::move(function));
}

/// A regular file. Throws Error for anything else, without waiting as a FIFO would make it.
Source file_source(const fs::path& path);
/// Whatever can be read, a pipe or a device too; stdin for "-".
Source stream_source(const fs::path& path);
/// The text must outlive the source.
Source text_source(std::string_view text);
/// Throws Error with this message when it is read.
Source failing_source(std::string message);
/// Gives `start`, then the rest.
Source rejoined_source(std::string start, Source rest);
/// Gives `max_bytes`, and throws Error with this message if there are more.
Source bounded_source(Source source, std::int64_t max_bytes, std::string message);

// Inflating is left to ISA-L, which is twice as fast as the zlib inside libzip and libarchive; libarchive also skips a
// gzip's checksum. What was inflated before any damage is given first; the read after it throws Error.

/// A zip entry's deflate stream, checked against its CRC-32 at the end.
Source inflated_source(Source deflated, std::uint32_t crc);

/// A gzip file of one or more members. Anything else after the last one is ignored.
Source gunzipped_source(Source gzipped);

constexpr std::string_view k_gzip_magic = "\x1F\x8B";

/// Reads until the buffer is full or the source ends, and returns the count.
std::size_t fill(ByteSource& source, std::span<char> buffer);
/// The next `count` bytes, or fewer at the end.
std::string read_up_to(ByteSource& source, std::size_t count);
/// Copies the rest of the source into a new file.
void copy_to_file(ByteSource& source, const fs::path& file);

}  // namespace rca::input
