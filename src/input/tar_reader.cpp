#include "input/archive.hpp"
#include "support/error.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <array>

namespace rca::input {
namespace {

class TarReader final : public ArchiveReader {
 public:
  explicit TarReader(Source source) : m_source(std::move(source)) {
    archive_read_support_format_tar(m_tar.get());
    if (archive_read_open(m_tar.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) {
      fail();
    }
  }

  std::optional<Member> member(std::size_t position) override {
    for (; m_headers_read <= position; ++m_headers_read) {
      const int code = archive_read_next_header(m_tar.get(), &m_entry);
      if (code == ARCHIVE_EOF) {
        finish();
        return std::nullopt;
      }
      if (code != ARCHIVE_OK && code != ARCHIVE_WARN) {
        fail();
      }
    }
    const char* const name = archive_entry_pathname(m_entry);
    return Member{.name = name != nullptr ? name : "", .kind = kind_of_entry(), .bytes = archive_entry_size(m_entry)};
  }

  Source open(std::size_t position) override {
    if (!member(position)) {
      throw Error("its archive changed while it was read");
    }
    return std::make_unique<MemberSource>(*this);
  }

 private:
  class MemberSource final : public ByteSource {
   public:
    explicit MemberSource(TarReader& reader) : m_reader(reader) {}

    std::size_t read(std::span<char> buffer) override {
      // libarchive drops what a failing call had already copied, so a cut member is asked for in small pieces.
      const la_ssize_t count =
          archive_read_data(m_reader.m_tar.get(), buffer.data(), std::min<std::size_t>(buffer.size(), 4096));
      if (count < 0) {
        m_reader.fail();
      }
      return count;
    }

   private:
    TarReader& m_reader;
  };

  static la_ssize_t supply(archive* /*tar*/, void* self, const void** block) {
    auto& reader = *static_cast<TarReader*>(self);
    try {
      *block = reader.m_buffer.data();
      return static_cast<la_ssize_t>(reader.m_source->read(reader.m_buffer));
    } catch (const std::exception& error) {
      reader.m_source_problem = error.what();
      return ARCHIVE_FATAL;
    }
  }

  /// A gzip's checksum stands after the tar's end.
  void finish() {
    while (m_source->read(m_buffer) > 0) {
    }
  }

  Member::Kind kind_of_entry() const {
    if (archive_entry_filetype(m_entry) == AE_IFDIR) {
      return Member::Kind::folder;
    }
    const bool is_file = archive_entry_filetype(m_entry) == AE_IFREG && archive_entry_hardlink(m_entry) == nullptr;
    return is_file ? Member::Kind::file : Member::Kind::other;
  }

  [[noreturn]] void fail() const {
    const char* const problem = archive_error_string(m_tar.get());
    throw Error(!m_source_problem.empty()
                    ? m_source_problem
                    : fmt::format("the tar is cut short or damaged: {}", problem != nullptr ? problem : "bad header"));
  }

  Source m_source;
  std::string m_source_problem;
  std::array<char, 128 * 1024> m_buffer;
  std::unique_ptr<archive, int (*)(archive*)> m_tar{archive_read_new(), archive_read_free};
  archive_entry* m_entry = nullptr;
  std::size_t m_headers_read = 0;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_tar(Source source) {
  return std::make_unique<TarReader>(std::move(source));
}

}  // namespace rca::input
