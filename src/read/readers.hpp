#pragma once

#include "input/text_reader.hpp"
#include "read/file_facts.hpp"
#include "read/layouts/layouts.hpp"

namespace rca::read {

/// The rest of the text, from `block` on. Throws Error past the limit on documents.
std::string read_document(input::TextReader& text, std::string_view block, const Limits& limits);

/// A file of text whose first block has been read. The rest can be read once.
struct OpenFile {
  const std::string& name;
  const Origin& origin;
  std::string_view start;  ///< valid until more is read
  input::TextReader& text;
  const Job* job;  ///< whose log or annotations these are, if that is known
  const Limits& limits;
  const ReadOptions& options;

  /// The first few thousand bytes, trimmed.
  std::string_view opening() const { return trim(start.substr(0, 4096)); }
  std::string document() const { return read_document(text, start, limits); }
  /// Calls `visit(number, line)` for all of the text.
  void read_lines(auto visit) const {
    std::int64_t number = 1;
    for (std::string_view block = start; !block.empty(); block = text.next_block()) {
      number = input::for_each_line(block, number, visit);
    }
  }
};

struct Reader {
  bool (*is_own)(const OpenFile& file);     ///< by its name and start
  FileFacts (*read)(const OpenFile& file);  ///< an Error that it throws becomes a gap
};

/// Reads the file with the first reader in the table that calls it its own.
FileFacts read_file_facts(const std::string& name, const Origin& origin, input::ByteSource& source, const Job* job,
                          const Limits& limits, const ReadOptions& options);

}  // namespace rca::read
