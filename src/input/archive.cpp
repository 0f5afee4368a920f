#include "input/archive.hpp"

#include "support/error.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace rca::input {

std::unique_ptr<ArchiveReader> open_archive(const Archive& archive) {
  if (archive.kind == FileKind::zip) {
    return open_zip(archive.path);
  }
  if (archive.kind == FileKind::tar) {
    return open_tar(file_source(archive.path));
  }
  return open_tar(bounded_source(decompressed_source(archive.path, archive.kind), archive.max_bytes,
                                 past_inflated_limit(archive.max_bytes)));
}

std::string past_inflated_limit(std::int64_t max_bytes) {
  return fmt::format("more than {} bytes when unpacked (limits.inflated_bytes)", max_bytes);
}

std::optional<std::string> safe_member_name(std::string_view name) {
  // Windows tools write backslashes. Invisible characters go first, or they could hide a "..".
  const std::string path = replace_all(printable(name), "\\", "/");
  if (path.starts_with('/') || (path.size() > 2 && path.compare(1, 2, ":/") == 0)) {
    return std::nullopt;
  }
  Strings parts;
  for (const std::string_view part : split(path, '/')) {
    if (part == "..") {
      return std::nullopt;
    }
    if (!part.empty() && part != ".") {
      parts.emplace_back(part);
    }
  }
  return parts.empty() ? std::nullopt : std::optional(join(parts, "/"));
}

FileKind kind_of_file(std::string_view start, std::string_view name) {
  constexpr std::size_t k_tar_magic_at = 257;
  // pzstd starts with a frame that decoders skip.
  for (const auto& [magic, kind] : {std::pair<std::string_view, FileKind>{"PK\x03\x04", FileKind::zip},
                                    {"PK\x05\x06", FileKind::zip},
                                    {k_gzip_magic, FileKind::gzip},
                                    {"\xFD\x37zXZ", FileKind::xz},
                                    {"\x28\xB5\x2F\xFD", FileKind::zstd},
                                    {"\x50\x2A\x4D\x18", FileKind::zstd}}) {
    if (start.starts_with(magic)) {
      return kind;
    }
  }
  // A log can hold the magic word, but not the NUL byte that pads a header's name as well.
  if (start.size() >= k_kind_bytes && start.substr(k_tar_magic_at).starts_with("ustar") &&
      start.find('\0') != std::string_view::npos) {
    return FileKind::tar;
  }
  if (start.starts_with("BZh") && start.size() > 3 && start[3] >= '1' && start[3] <= '9') {
    // libarchive takes a stream that starts with neither a block nor its end for an empty one.
    if (start.substr(4, 6) != "1AY&SY" && start.substr(4, 6) != "\x17rE8P\x90") {
      throw Error("its compressed data is cut short or damaged: bad header");
    }
    return FileKind::bzip2;
  }
  if (start.starts_with("7z\xBC\xAF")) {
    throw Error("it is packed with 7-Zip; unpack it first, or use zip or tar");
  }
  if (to_lower(name).ends_with(".zip")) {
    throw Error(start.empty() ? "it is empty" : "it is not a zip, despite its name");
  }
  return FileKind::plain;
}

bool is_named_like_archive(std::string_view name) {
  const std::string lower = to_lower(name);
  return std::ranges::any_of(std::array{".zip", ".tar", ".gz", ".tgz", ".xz", ".txz", ".zst", ".tzst", ".bz2", ".tbz2"},
                             [&](const char* ending) { return lower.ends_with(ending); });
}

std::string decompressed_name(const std::string& name) {
  for (const std::string_view ending : {".gz", ".xz", ".zst", ".bz2"}) {
    if (name.ends_with(ending)) {
      return name.substr(0, name.size() - ending.size());
    }
  }
  return name;
}

bool is_clutter(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return part == ".git" || part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._");
  });
}

}  // namespace rca::input
