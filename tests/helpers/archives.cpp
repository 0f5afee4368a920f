#include "helpers/archives.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <functional>
#include <memory>
#include <stdexcept>

namespace rca::test {
namespace {

la_ssize_t append_packed(archive* /*writer*/, void* packed, const void* bytes, std::size_t count) {
  static_cast<std::string*>(packed)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

std::string write_archive(const std::vector<PackedFile>& files, const std::function<void(archive*)>& set_format) {
  std::string packed;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  set_format(writer.get());
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  archive_write_open(writer.get(), &packed, nullptr, append_packed, nullptr);
  for (const PackedFile& file : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.name.c_str());
    archive_entry_set_mode(entry.get(), (file.link_target.empty() ? AE_IFREG : AE_IFLNK) | 0644);
    archive_entry_set_symlink(entry.get(), file.link_target.empty() ? nullptr : file.link_target.c_str());
    archive_entry_set_size(entry.get(), std::ssize(file.bytes));
    if (archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN) {
      throw std::runtime_error("cannot pack " + file.name);
    }
    archive_write_data(writer.get(), file.bytes.data(), file.bytes.size());
  }
  archive_write_close(writer.get());
  return packed;
}

}  // namespace

std::string pack(Packing packing, const std::vector<PackedFile>& files) {
  if (packing == Packing::tar || packing == Packing::tar_gz) {
    const std::string tar = write_archive(files, archive_write_set_format_gnutar);
    return packing == Packing::tar ? tar : gzip(tar);
  }
  return write_archive(files, [&](archive* writer) {
    archive_write_set_format_zip(writer);
    archive_write_set_options(writer, packing == Packing::zip ? "compression=deflate" : "compression=store");
  });
}

std::string gzip(const std::string& bytes) {
  return compress("gzip", bytes);
}

std::string compress(const std::string& method, const std::string& bytes) {
  return write_archive({{"data", bytes}}, [&](archive* writer) {
    archive_write_set_format_raw(writer);
    archive_write_add_filter_by_name(writer, method.c_str());
  });
}

}  // namespace rca::test
