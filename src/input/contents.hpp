#pragma once

#include "input/archive.hpp"
#include "model/gap.hpp"

#include <map>

namespace rca::input {

/// Where one named file's bytes are: in an archive, or else behind `open`.
struct Entry {
  std::shared_ptr<const Archive> archive;
  std::size_t position = 0;
  std::function<Source()> open;
  std::int64_t bytes = 0;  ///< a guess, by which the largest are started first
};

/// The table behind a Bundle: walks folders and lists archives, within the limits.
class Contents {
 public:
  explicit Contents(const Limits& limits) : m_limits(limits) {}

  /// As Bundle::add, but its errors don't name the path.
  void add_path(const fs::path& path, const std::string& prefix);
  void add_entry(std::string name, Entry entry);
  void add_gap(Gap gap);

  const std::map<std::string, Entry>& entries() const { return m_entries; }
  const Gaps& gaps() const { return m_gaps; }
  const Limits& limits() const { return m_limits; }

 private:
  /// Where a file of still unknown kind goes.
  struct Place {
    std::string name;    ///< if it is one file, and in gaps
    std::string prefix;  ///< if it is an archive
    std::int64_t max_bytes = 0;
    int depth = 0;  ///< the archives around it
  };

  void add_folder(const fs::path& root, const std::string& prefix);
  void add_folder_item(const fs::directory_entry& item, const fs::path& root, const std::string& name);
  void add_stream(const fs::path& path, const Place& place);
  void add_file(const fs::path& path, const Place& place);
  void add_archive(const Archive& archive, const Place& place);
  void add_inner_archives(const Archive& outer, const std::map<std::size_t, Place>& places);
  void leave_out(const std::string& name, std::string_view why);
  fs::path spool(ByteSource& source);

  Limits m_limits;
  std::map<std::string, Entry> m_entries;
  Gaps m_gaps;
  std::int64_t m_left_out = 0;
  std::int64_t m_files_left = 0;  ///< of limits.entries, for the path that is being added
  std::unique_ptr<TempDir> m_spool;
  std::size_t m_spooled = 0;
};

}  // namespace rca::input
