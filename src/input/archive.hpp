#pragma once

#include "input/sources.hpp"
#include "support/text.hpp"

#include <optional>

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

struct Member {
  enum class Kind { file, folder, other };

  std::string name;  ///< as the archive has it
  Kind kind = Kind::file;
  std::int64_t bytes = 0;  ///< as declared
};

/// An open archive, for one thread. Its errors don't name the archive.
class ArchiveReader {
 public:
  virtual ~ArchiveReader() = default;
  /// The member at this position, or empty past the last. A tar's positions must be asked for in rising order.
  virtual std::optional<Member> member(std::size_t position) = 0;
  /// Never more bytes than it declares. It must be dropped before the next call.
  virtual Source open(std::size_t position) = 0;
};

struct Archive {
  fs::path path;
  FileKind kind = FileKind::zip;  ///< a compression stands for a tar that is compressed so
  std::int64_t max_bytes = 0;     ///< that all its members may inflate to

  bool is_sequential() const { return kind != FileKind::zip; }
};

std::unique_ptr<ArchiveReader> open_zip(const fs::path& path);
std::unique_ptr<ArchiveReader> open_tar(Source source);

/// What a gzip, xz, zstd or bzip2 file holds, without a limit. Damage throws Error, here or when it is read.
Source decompressed_source(const fs::path& path, FileKind kind);

/// Throws Error if it is damaged.
std::unique_ptr<ArchiveReader> open_archive(const Archive& archive);

/// "more than N bytes when unpacked (limits.inflated_bytes)"
std::string past_inflated_limit(std::int64_t max_bytes);

/// The relative path that a member's name stands for, or empty if it is absolute or leads upward.
std::optional<std::string> safe_member_name(std::string_view name);

}  // namespace rca::input
