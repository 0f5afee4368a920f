#pragma once

#include "model/gap.hpp"
#include "support/files.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace rca::input {

/// The bytes of one file, read once from the start.
class ByteSource {
 public:
  virtual ~ByteSource() = default;
  /// Fills the start of the buffer and returns the count, 0 at the end. Throws Error on damage or past a limit.
  virtual std::size_t read(std::span<char> buffer) = 0;
};

/// Named byte streams from folders, archives and files. Archives are streamed, never extracted.
class Bundle {
 public:
  explicit Bundle(const Limits& limits = {});
  ~Bundle();
  Bundle(Bundle&&) noexcept;
  Bundle& operator=(Bundle&&) noexcept;

  /// Adds a folder, a zip, a tar, a compressed or a plain file, told by content, or stdin for "-". The files of a
  /// folder or archive are named `prefix` + their path in it; a plain file is named `prefix` + its file name, and stdin
  /// "stdin". An archive inside a folder is opened too, as "NAME.zip/…". Throws Error, naming the path and the cause,
  /// if nothing of it can be read; a damaged part is a gap.
  void add(const fs::path& path, const std::string& prefix = "");
  void add_text(std::string name, std::string text);
  void add_gap(Gap gap);

  /// Sorted and distinct.
  Strings names() const;
  const Gaps& gaps() const;
  const Limits& limits() const;

  /// Calls `visit` once for each of these names with its index in them, on up to `threads` threads, in any order.
  /// A file that can't be opened gives a source that throws when it is read.
  void read_each(const Strings& names, unsigned threads,
                 const std::function<void(std::size_t, ByteSource&)>& visit) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> m_parts;
};

}  // namespace rca::input
