#include "document/wrap.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>

namespace rca::document {
namespace {

struct Glyph {
  std::string_view bytes;
  int width = 1;
  const Span* span = nullptr;
};

int width_of_character(char32_t c) {
  // wcwidth would make the report depend on the locale.
  constexpr std::array<std::pair<char32_t, char32_t>, 8> k_wide = {{{0x1100, 0x115F},
                                                                    {0x2E80, 0xA4CF},
                                                                    {0xAC00, 0xD7A3},
                                                                    {0xF900, 0xFAFF},
                                                                    {0xFF00, 0xFF60},
                                                                    {0x2705, 0x2705},
                                                                    {0x274C, 0x274C},
                                                                    {0x1F300, 0x3FFFD}}};
  if (c >= 0x300 && c <= 0x36F) {
    return 0;
  }
  return std::ranges::any_of(k_wide, [&](const auto& range) { return c >= range.first && c <= range.second; }) ? 2 : 1;
}

Glyph first_glyph(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC0) {
    return {text.substr(0, 1)};
  }
  const std::string_view bytes = text.substr(0, 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0));
  char32_t c = lead & (0x7FU >> bytes.size());
  for (const char next : bytes.substr(1)) {
    c = c << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  }
  return {bytes, width_of_character(c)};
}

std::vector<Glyph> glyphs_of(const Text& text) {
  std::vector<Glyph> glyphs;
  for (const Span& span : text.spans) {
    for (std::string_view rest = span.text; !rest.empty(); rest.remove_prefix(glyphs.back().bytes.size())) {
      glyphs.push_back(first_glyph(rest));
      glyphs.back().span = &span;
    }
  }
  return glyphs;
}

/// Where the line that starts at `start` ends.
std::size_t line_end(const std::vector<Glyph>& glyphs, std::size_t start, int width) {
  std::size_t end = start;
  for (int used = 0; end < glyphs.size() && (end == start || used + glyphs[end].width <= width); ++end) {
    used += glyphs[end].width;
  }
  if (end == glyphs.size()) {
    return end;
  }
  for (std::size_t space = end; space > start; --space) {
    if (glyphs[space].bytes == " " && glyphs[space - 1].bytes != " ") {
      return space;
    }
  }
  const Span* cut = glyphs[end].span;
  if (cut->text == cut->url) {
    while (end < glyphs.size() && glyphs[end].span == cut) {
      ++end;
    }
    return end;
  }
  // A long name reads best when it is cut after one of its own separators.
  for (const std::string_view separator : {"/", ",", "-"}) {
    for (std::size_t after = end; after > start + ((end - start) / 3); --after) {
      if (glyphs[after - 1].bytes == separator) {
        return after;
      }
    }
  }
  return end;
}

}  // namespace

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    width += glyph.width;
    text.remove_prefix(glyph.bytes.size());
  }
  return width;
}

int display_width(const Text& text) {
  return display_width(std::string_view(for_terminal(text).plain()));
}

Text for_terminal(Text text) {
  for (Span& span : text.spans) {
    span.text = replace_all(printable(span.text), "\t", "  ");
  }
  return text;
}

std::vector<Text> wrap(const Text& text, int width) {
  const Text clean = for_terminal(text);
  const std::vector<Glyph> glyphs = glyphs_of(clean);
  std::vector<Text> lines;
  std::size_t at = 0;
  do {
    auto& spans = lines.emplace_back().spans;
    const Span* current = nullptr;
    for (const std::size_t end = line_end(glyphs, at, width); at < end; ++at) {
      if (glyphs[at].span != current) {
        current = glyphs[at].span;
        spans.push_back({current->kind, "", current->tone, current->url});
      }
      spans.back().text += glyphs[at].bytes;
    }
    while (at < glyphs.size() && glyphs[at].bytes == " ") {
      ++at;
    }
  } while (at < glyphs.size());
  return lines;
}

}  // namespace rca::document
