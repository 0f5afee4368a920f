#pragma once

#include "input/bundle.hpp"

namespace rca::input {

using Source = std::unique_ptr<ByteSource>;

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

/// The next `count` bytes, or fewer at the end.
std::string read_up_to(ByteSource& source, std::size_t count);
/// Copies the rest of the source into a new file.
void copy_to_file(ByteSource& source, const fs::path& file);

}  // namespace rca::input
