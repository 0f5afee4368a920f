#pragma once

#include "read/readers.hpp"

namespace rca::read::tests {

/// Is told of a document's parts in order. It must not throw.
class XmlVisitor {
 public:
  virtual ~XmlVisitor() = default;
  virtual void open(std::int64_t line, std::string_view element, const StringMap& attributes) = 0;
  virtual void close(std::int64_t line, std::string_view element) = 0;
  /// Any piece of an element's text.
  virtual void add_text(std::int64_t line, std::string_view text) = 0;
};

/// Streams the file through the visitor, without the bytes and references that XML forbids and test runners write all
/// the same. No entity is defined or loaded. Returns why it stopped early, or "".
std::string read_xml(const OpenFile& file, XmlVisitor& visitor);

}  // namespace rca::read::tests
