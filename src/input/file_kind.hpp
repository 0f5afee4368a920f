#pragma once

#include "support/files.hpp"

namespace rca::input {

enum class FileKind { plain, zip, tar, gzip, xz, zstd, bzip2 };

/// Enough of a file's start to tell its kind.
constexpr std::size_t k_kind_bytes = 512;

/// Throws Error for a kind of archive that is not read, and for one that is not what its name says.
FileKind kind_of_file(std::string_view start, std::string_view name);

bool is_named_like_archive(std::string_view name);

/// "a.log" for "a.log.gz", and likewise for the other compressions.
std::string decompressed_name(const std::string& name);

/// Version control's and file managers' own files, at any depth of the path.
bool is_clutter(std::string_view path);

}  // namespace rca::input
