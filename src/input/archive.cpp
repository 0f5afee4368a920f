#include "input/archive.hpp"

#include "support/unicode.hpp"

#include <fmt/format.h>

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

}  // namespace rca::input
