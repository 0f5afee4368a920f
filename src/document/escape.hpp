#pragma once

#include "document/text.hpp"

// The one escaper of Markdown, and that of HTML.
namespace rca::document {

/// One line of GitHub's Markdown in which the words are only words: no markup, link, mention or reference.
std::string markdown_of(const Text& text);
/// The same for a cell of a table.
std::string markdown_cell_of(const Text& text);
/// The same for a line of HTML inside Markdown, such as a <summary>.
std::string markdown_html_of(const Text& text);
/// A fenced block that none of the lines can end.
std::string markdown_fence(const std::vector<std::string>& lines, std::string_view language);

/// For an element's content or a quoted attribute.
std::string escape_html(std::string_view text);
std::string html_of(const Text& text);
/// The value of an id attribute.
std::string html_id(std::string_view anchor);
/// The value of an href attribute, or "" for a URL that is not to be followed.
std::string html_target(std::string_view url);
/// The CSS class.
std::string_view class_of(Tone tone);

}  // namespace rca::document
