#include "document/text.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace rca::document {
namespace {

struct Glyph {
  std::string_view bytes;
  int width = 1;
  const Span* span = nullptr;
};

std::vector<Glyph> glyphs_of(const Text& text) {
  std::vector<Glyph> glyphs;
  for (const Span& span : text.spans) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const Character character = take_character(rest);
      glyphs.push_back({character.bytes, character.width(), &span});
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

int display_width(const Text& text) {
  const std::string plain = for_terminal(text).plain();
  int width = 0;
  for (std::string_view rest = plain; !rest.empty();) {
    width += take_character(rest).width();
  }
  return width;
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
