#include "input/file_kind.hpp"

#include "input/inflate.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::input {

FileKind kind_of_file(std::string_view start, std::string_view name) {
  constexpr std::size_t k_tar_magic_at = 257;
  if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06")) {
    return FileKind::zip;
  }
  if (start.starts_with(k_gzip_magic)) {
    return FileKind::gzip;
  }
  // A log can hold the magic word, but not the NUL byte that pads a header's name as well.
  if (start.size() >= k_kind_bytes && start.substr(k_tar_magic_at).starts_with("ustar") &&
      start.find('\0') != std::string_view::npos) {
    return FileKind::tar;
  }
  for (const auto& [magic, kind] :
       {std::pair{"\xFD\x37zXZ", "xz"}, {"\x28\xB5\x2F\xFD", "zstd"}, {"BZh9", "bzip2"}, {"7z\xBC\xAF", "7-Zip"}}) {
    if (start.starts_with(magic)) {
      throw Error(fmt::format("it is packed with {}; unpack it first, or use zip or gzip", kind));
    }
  }
  if (to_lower(name).ends_with(".zip")) {
    throw Error(start.empty() ? "it is empty" : "it is not a zip, despite its name");
  }
  return FileKind::plain;
}

bool is_named_like_archive(std::string_view name) {
  const std::string lower = to_lower(name);
  return lower.ends_with(".zip") || lower.ends_with(".tar") || lower.ends_with(".tgz") || lower.ends_with(".gz");
}

bool is_clutter(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return part == ".git" || part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._");
  });
}

}  // namespace rca::input
