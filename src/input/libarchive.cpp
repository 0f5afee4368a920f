#include "input/archive.hpp"
#include "support/error.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace rca::input {
namespace {

/// A tar, or one compressed file, as libarchive reads it. Its bytes are those of the current entry.
class LibarchiveStream final : public ByteSource {
 public:
  /// The one filter is named: left to guess, libarchive undoes layer upon layer, where no limit counts the bytes.
  LibarchiveStream(Source source, int filter) : m_source(std::move(source)), m_is_tar(filter == ARCHIVE_FILTER_NONE) {
    if (m_is_tar) {
      archive_read_support_format_tar(m_archive.get());
    } else {
      archive_read_support_format_raw(m_archive.get());
      archive_read_support_format_empty(m_archive.get());
      check(archive_read_append_filter(m_archive.get(), filter));
    }
    check(archive_read_open(m_archive.get(), this, nullptr, supply, nullptr));
    // Damage before the first byte passes for an empty file, but leaves its message.
    check(archive_error_string(m_archive.get()) == nullptr ? ARCHIVE_OK : ARCHIVE_FATAL);
  }

  /// Null past the last.
  archive_entry* next_entry() {
    archive_entry* entry = nullptr;
    const int code = archive_read_next_header(m_archive.get(), &entry);
    if (code == ARCHIVE_EOF) {
      // A compressed tar's checksum stands after the tar's end.
      while (m_source->read(m_buffer) > 0) {
      }
      return nullptr;
    }
    check(code == ARCHIVE_WARN ? ARCHIVE_OK : code);
    return entry;
  }

  std::size_t read(std::span<char> buffer) override {
    // libarchive drops what a failing call had already copied, so a cut entry is asked for in small pieces.
    return check(archive_read_data(m_archive.get(), buffer.data(), std::min<std::size_t>(buffer.size(), 4096)));
  }

 private:
  static la_ssize_t supply(archive* /*reader*/, void* self, const void** block) {
    auto& stream = *static_cast<LibarchiveStream*>(self);
    try {
      *block = stream.m_buffer.data();
      return static_cast<la_ssize_t>(stream.m_source->read(stream.m_buffer));
    } catch (const std::exception& error) {
      stream.m_source_problem = error.what();
      return ARCHIVE_FATAL;
    }
  }

  std::size_t check(la_ssize_t result) const {
    if (result >= 0) {
      return result;
    }
    if (!m_source_problem.empty()) {
      throw Error(m_source_problem);
    }
    const char* const problem = archive_error_string(m_archive.get());
    throw Error(fmt::format("{} is cut short or damaged: {}", m_is_tar ? "the tar" : "its compressed data",
                            problem != nullptr ? problem : "bad header"));
  }

  Source m_source;
  bool m_is_tar;
  std::string m_source_problem;
  std::array<char, 128 * 1024> m_buffer;
  std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
};

class TarReader final : public ArchiveReader {
 public:
  explicit TarReader(Source source) : m_tar(std::move(source), ARCHIVE_FILTER_NONE) {}

  std::optional<Member> member(std::size_t position) override {
    for (; m_headers_read <= position; ++m_headers_read) {
      m_entry = m_tar.next_entry();
      if (m_entry == nullptr) {
        return std::nullopt;
      }
    }
    const char* const name = archive_entry_pathname(m_entry);
    return Member{.name = name != nullptr ? name : "", .kind = kind_of_entry(), .bytes = archive_entry_size(m_entry)};
  }

  Source open(std::size_t position) override {
    if (!member(position)) {
      throw Error("its archive changed while it was read");
    }
    return source_of([this](std::span<char> buffer) { return m_tar.read(buffer); });
  }

 private:
  Member::Kind kind_of_entry() const {
    if (archive_entry_filetype(m_entry) == AE_IFDIR) {
      return Member::Kind::folder;
    }
    const bool is_file = archive_entry_filetype(m_entry) == AE_IFREG && archive_entry_hardlink(m_entry) == nullptr;
    return is_file ? Member::Kind::file : Member::Kind::other;
  }

  LibarchiveStream m_tar;
  archive_entry* m_entry = nullptr;
  std::size_t m_headers_read = 0;
};

int filter_of(FileKind kind) {
  switch (kind) {
    case FileKind::xz: return ARCHIVE_FILTER_XZ;
    case FileKind::zstd: return ARCHIVE_FILTER_ZSTD;
    default: return ARCHIVE_FILTER_BZIP2;
  }
}

}  // namespace

std::unique_ptr<ArchiveReader> open_tar(Source source) {
  return std::make_unique<TarReader>(std::move(source));
}

Source decompressed_source(const fs::path& path, FileKind kind) {
  if (kind == FileKind::gzip) {
    return gunzipped_source(file_source(path));
  }
  auto stream = std::make_unique<LibarchiveStream>(file_source(path), filter_of(kind));
  if (stream->next_entry() == nullptr) {
    return text_source("");
  }
  return stream;
}

}  // namespace rca::input
