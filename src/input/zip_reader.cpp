#include "input/archive.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <limits>

namespace rca::input {
namespace {

Source zip_member_source(zip_t* zip, std::size_t position, zip_flags_t flags) {
  std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> opened(zip_fopen_index(zip, position, flags), zip_fclose);
  if (!opened) {
    throw Error(fmt::format("cannot be unpacked: {}", zip_strerror(zip)));
  }
  return source_of([file = std::move(opened)](std::span<char> buffer) -> std::size_t {
    const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
    if (count < 0) {
      throw Error(fmt::format("damaged: {}", zip_file_strerror(file.get())));
    }
    return count;
  });
}

std::string why_zip_failed(int code) {
  constexpr int k_truncated_zip = 35;  // ZIP_ER_TRUNCATED_ZIP, which older versions of libzip lack
  if (code == ZIP_ER_NOZIP || code == k_truncated_zip) {
    return "the zip is cut short or damaged: it has no table of contents";
  }
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  std::string message = fmt::format("the zip cannot be opened: {}", zip_error_strerror(&error));
  zip_error_fini(&error);
  return message;
}

class ZipReader final : public ArchiveReader {
 public:
  explicit ZipReader(const fs::path& path) {
    int code = 0;
    m_zip.reset(zip_open(path.c_str(), ZIP_RDONLY, &code));
    if (!m_zip) {
      throw Error(why_zip_failed(code));
    }
  }

  std::optional<Member> member(std::size_t position) override {
    if (static_cast<zip_int64_t>(position) >= zip_get_num_entries(m_zip.get(), 0)) {
      return std::nullopt;
    }
    const zip_stat_t status = status_of(position);
    Member member{.name = status.name, .bytes = declared_bytes(status)};
    if (member.name.ends_with('/') || member.name.ends_with('\\')) {
      member.kind = Member::Kind::folder;
    } else if (is_link(position)) {
      member.kind = Member::Kind::other;
    }
    return member;
  }

  Source open(std::size_t position) override {
    const zip_stat_t status = status_of(position);
    // Newer versions of libzip give no compressed bytes for an empty member.
    const bool inflates_here = status.comp_method == ZIP_CM_DEFLATE && status.encryption_method == ZIP_EM_NONE &&
                               status.comp_size > 0 && status.size > 0;
    Source source = zip_member_source(m_zip.get(), position, inflates_here ? ZIP_FL_COMPRESSED : 0);
    if (inflates_here) {
      source = inflated_source(std::move(source), status.crc);
    }
    // libzip doesn't hold a member to its declared size, on which the limit for the whole archive rests.
    return bounded_source(std::move(source), declared_bytes(status), "damaged: it is longer than its archive declares");
  }

 private:
  static std::int64_t declared_bytes(const zip_stat_t& status) {
    return static_cast<std::int64_t>(std::min<zip_uint64_t>(status.size, std::numeric_limits<std::int64_t>::max()));
  }

  zip_stat_t status_of(std::size_t position) {
    zip_stat_t status;
    if (zip_stat_index(m_zip.get(), position, 0, &status) != 0) {
      throw Error(fmt::format("damaged: {}", zip_strerror(m_zip.get())));
    }
    return status;
  }

  bool is_link(std::size_t position) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(m_zip.get(), position, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
  }

  std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip{nullptr, zip_discard};
};

}  // namespace

std::unique_ptr<ArchiveReader> open_zip(const fs::path& path) {
  return std::make_unique<ZipReader>(path);
}

}  // namespace rca::input
