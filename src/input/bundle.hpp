#pragma once

#include "input/archive.hpp"
#include "model/gap.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

#include <functional>
#include <map>

namespace rca::input {

/// Where one named file's bytes are: in an archive, or else behind `open`.
struct Entry {
  std::shared_ptr<const Archive> archive;
  std::size_t position = 0;
  std::function<Source()> open;
  std::int64_t bytes = 0;  ///< a guess, by which the largest are started first
};

/// Named byte streams from folders, archives and files. Archives are streamed, never extracted.
class Bundle {
 public:
  explicit Bundle(const Limits& limits = {}) : m_limits(limits) {}

  /// Adds a folder, a zip, a tar, a compressed or a plain file, told by content, or stdin for "-". The files of a
  /// folder or archive are named `prefix` + their path in it; a plain file is named `prefix` + its file name, and stdin
  /// "stdin". An archive inside a folder is opened too, as "NAME.zip/…". Throws Error, naming the path and the cause,
  /// if nothing of it can be read; a damaged part is a gap.
  void add(const fs::path& path, const std::string& prefix = "");
  void add_text(std::string name, std::string text);
  void add_gap(Gap gap);

  /// Sorted and distinct.
  Strings names() const;
  const Gaps& gaps() const { return m_gaps; }
  const Limits& limits() const { return m_limits; }

  /// Calls `visit` once for each of these names with its index in them, on up to `threads` threads, in any order.
  /// A file that can't be opened gives a source that throws when it is read.
  void read_each(const Strings& names, unsigned threads,
                 const std::function<void(std::size_t, ByteSource&)>& visit) const;

 private:
  /// Where a file of still unknown kind goes.
  struct Place {
    std::string name;    ///< if it is one file, and in gaps
    std::string prefix;  ///< if it is an archive
    std::int64_t max_bytes = 0;
    int depth = 0;  ///< the archives around it
  };

  /// As `add`, but its errors don't name the path.
  void add_path(const fs::path& path, const std::string& prefix);
  void add_entry(std::string name, Entry entry);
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
