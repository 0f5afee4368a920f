#include "read/tests/reports/xml.hpp"

#include "support/unicode.hpp"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>

namespace rca::read::tests {
namespace {

struct XmlReading {
  XML_Parser parser;
  XmlVisitor& visitor;
  std::int64_t waiting_bytes = 0;  ///< since the last event: the parser holds an unfinished tag whole
  std::int64_t skipped_lines = 0;
  std::size_t depth = 0;
  std::string refusal;

  std::int64_t line() {
    waiting_bytes = 0;
    return skipped_lines + static_cast<std::int64_t>(XML_GetCurrentLineNumber(parser));
  }

  void refuse(std::string why) {
    refusal = std::move(why);
    XML_StopParser(parser, XML_FALSE);
  }
};

XmlReading& xml_reading(void* data) {
  return *static_cast<XmlReading*>(data);
}

void on_xml_open(void* data, const char* element, const char** pairs) {
  XmlReading& reading = xml_reading(data);
  if (++reading.depth > k_max_nesting) {
    reading.refuse(fmt::format("nested deeper than the limit of {} levels", k_max_nesting));
    return;
  }
  StringMap attributes;
  for (; *pairs != nullptr; pairs += 2) {
    attributes.emplace(pairs[0], pairs[1]);
  }
  reading.visitor.open(reading.line(), element, attributes);
}

void on_xml_close(void* data, const char* element) {
  XmlReading& reading = xml_reading(data);
  --reading.depth;
  reading.visitor.close(reading.line(), element);
}

void on_xml_text(void* data, const char* text, int size) {
  XmlReading& reading = xml_reading(data);
  reading.visitor.add_text(reading.line(), {text, static_cast<std::size_t>(size)});
}

void on_xml_doctype(void* data, const char* /*name*/, const char* /*system_id*/, const char* /*public_id*/,
                    int has_definitions) {
  if (has_definitions != 0) {
    xml_reading(data).refuse("it has definitions of its own, such as entities, which are not read");
  }
}

std::string allowed_in_xml(std::string_view block) {
  // A colour whose ESC the writer has escaped or replaced, a control character in any form, and U+FFFE or U+FFFF.
  static const Regex k_forbidden(
      R"((?:&#0*27;|&#x0*1[Bb];|#x1B|\xEF\xBF\xBD)\[[0-9;]*m|[\x00-\x08\x0B-\x1F]|\xEF\xBF[\xBE\xBF]|)"
      R"(&#0*(?:[0-8]|1[124-9]|2\d|3[01]|5[5-7]\d\d\d|6553[45]);|)"
      R"((?i:&#x0*(?:[0-8bcef]|1[\da-f]|d[89a-f][\da-f]{2}|fff[ef]);))");
  return k_forbidden.replace_all(valid_utf8(block), "");
}

}  // namespace

std::string read_xml(const OpenFile& file, XmlVisitor& visitor) {
  // The text reader has decoded the file, whatever its declaration says.
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"), XML_ParserFree);
  XmlReading reading{parser.get(), visitor};
  XML_SetUserData(parser.get(), &reading);
  XML_SetElementHandler(parser.get(), on_xml_open, on_xml_close);
  XML_SetCharacterDataHandler(parser.get(), on_xml_text);
  XML_SetStartDoctypeDeclHandler(parser.get(), on_xml_doctype);
  // XML allows nothing before its declaration.
  const std::size_t blank = std::min(file.start.find('<'), file.start.size());
  reading.skipped_lines = std::ranges::count(file.start.substr(0, blank), '\n');
  for (std::string_view block = file.start.substr(blank);; block = file.text.next_block()) {
    const std::string text = allowed_in_xml(block);
    reading.waiting_bytes += std::ssize(text);
    if (reading.waiting_bytes > file.limits.document_bytes) {
      return fmt::format("a tag is larger than limits.document_bytes ({})", file.limits.document_bytes);
    }
    if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), block.empty() ? 1 : 0) != XML_STATUS_OK) {
      return reading.refusal.empty() ? fmt::format("not valid XML at line {}: {}", reading.line(),
                                                   XML_ErrorString(XML_GetErrorCode(parser.get())))
                                     : reading.refusal;
    }
    if (block.empty()) {
      return "";
    }
  }
}

}  // namespace rca::read::tests
