#include "document/escape.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace rca::document {
namespace {

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

/// GitHub finds mentions, references, links, emoji and formulas after it has undone the backslashes. Only code is safe.
bool github_would_act_on(std::string_view word) {
  static const Regex k_active(R"((?i)@[\w.+-]|[\w.+-]@|#\d|\bgh-\d|://|www\.|:[\w+-]*[a-z+][\w+-]*:|[`$])");
  return word.find_first_of("@#:.-`$") != std::string_view::npos && k_active.found_in(word);
}

/// A stretch of words that are all code or all not.
struct Stretch {
  bool is_code = false;
  std::string text;
};

/// Neighbouring spans with the same link and weight, whose stretches alternate.
struct Phrase {
  bool is_strong = false;
  std::string url;
  std::vector<Stretch> stretches;

  void add(bool is_code, std::string_view text) {
    if (text.empty()) {
      return;
    }
    if (stretches.empty() || stretches.back().is_code != is_code) {
      stretches.push_back({is_code});
    }
    stretches.back().text += text;
  }

  void add_words(std::string_view text) {
    while (!text.empty()) {
      const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(" \t"), 1));
      const std::string_view core = word.substr(0, word.find_last_not_of(".,;") + 1);
      add(github_would_act_on(word), core);
      add(false, word.substr(core.size()));
      text.remove_prefix(word.size());
    }
  }
};

std::vector<Phrase> phrases_of(const Text& text) {
  // Spans are joined first, since "@" at the end of one and a name at the start of the next make a mention too.
  std::vector<Phrase> phrases;
  for (const Span& span : text.spans) {
    const bool is_strong = span.kind == Span::Kind::strong || span.kind == Span::Kind::badge;
    const std::string url = safe_url(span.url);
    if (phrases.empty() || phrases.back().is_strong != is_strong || phrases.back().url != url) {
      phrases.push_back({is_strong, url});
    }
    phrases.back().add(span.kind == Span::Kind::code, printable(span.text));
  }
  for (Phrase& phrase : phrases) {
    for (const Stretch& stretch : std::exchange(phrase.stretches, {})) {
      if (stretch.is_code) {
        phrase.add(true, stretch.text);
      } else {
        phrase.add_words(stretch.text);
      }
    }
  }
  return phrases;
}

std::size_t longest_backticks(std::string_view text) {
  std::size_t longest = 0;
  std::size_t current = 0;
  for (const char c : text) {
    current = c == '`' ? current + 1 : 0;
    longest = std::max(longest, current);
  }
  return longest;
}

std::string code_span(std::string_view text) {
  const std::string ticks(longest_backticks(text) + 1, '`');
  return fmt::format("{0}{1}{2}{1}{0}", ticks, ticks.size() > 1 ? " " : "", text);
}

std::string with_backslashes(std::string_view text) {
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_last = i + 1 == text.size();
    const bool in_word = i > 0 && !is_last && is_word_character(text[i - 1]) && is_word_character(text[i + 1]);
    if (contains("\\*[]<>&~#", text.substr(i, 1)) || (text[i] == '_' && !in_word) || (text[i] == '!' && is_last)) {
      out += '\\';
    }
    out += text[i];
  }
  return out;
}

std::string inline_markdown(const Text& text) {
  std::string out;
  for (const Phrase& phrase : phrases_of(text)) {
    std::string part;
    for (const Stretch& stretch : phrase.stretches) {
      part += stretch.is_code ? code_span(stretch.text) : with_backslashes(stretch.text);
    }
    if (phrase.is_strong && !trim(part).empty()) {
      part = fmt::format("{}**{}**{}", part.starts_with(' ') ? " " : "", trim(part), part.ends_with(' ') ? " " : "");
    }
    if (!phrase.url.empty()) {
      part = fmt::format("[{}]({})", part, phrase.url);
    }
    out += out.ends_with('`') && part.starts_with('`') ? " " + part : part;
  }
  return std::string(trim(out));
}

}  // namespace

std::string markdown_of(const Text& text) {
  static const Regex k_list_number(R"(^(\d+)([.)])(\s|$))");
  const std::string line = inline_markdown(text);
  return line.find_first_of("-+=|:") == 0 ? "\\" + line : k_list_number.replace_all(line, R"(\1\\\2\3)");
}

std::string markdown_cell_of(const Text& text) {
  return replace_all(inline_markdown(text), "|", "\\|");
}

std::string markdown_html_of(const Text& text) {
  std::string out;
  for (const Phrase& phrase : phrases_of(text)) {
    for (const Stretch& stretch : phrase.stretches) {
      out += stretch.is_code ? fmt::format("<code>{}</code>", escape_html(stretch.text)) : escape_html(stretch.text);
    }
  }
  return out;
}

std::string markdown_fence(const std::vector<std::string>& lines, std::string_view language) {
  std::string body;
  for (const std::string& line : lines) {
    body += printable(line) + '\n';
  }
  const std::string fence(std::max<std::size_t>(longest_backticks(body) + 1, 3), '`');
  return fmt::format("{0}{1}\n{2}{0}\n", fence, language, body);
}

std::string escape_html(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      case '[': out += "&#91;"; break;  // so that no "##[" reaches an Actions log
      default: out += c;
    }
  }
  return out;
}

std::string html_of(const Text& text) {
  const auto is_badge = [&](std::size_t i) { return i < text.spans.size() && text.spans[i].kind == Span::Kind::badge; };
  std::string out;
  for (std::size_t i = 0; i < text.spans.size(); ++i) {
    const Span& span = text.spans[i];
    // A badge stands apart by itself, so it needs no dot beside it.
    const bool is_needless = span.text == " · " && i > 0 && (is_badge(i - 1) || is_badge(i + 1));
    std::string part = is_needless ? " " : escape_html(span.text);
    const std::string_view tone = class_of(span.tone);
    if (span.kind == Span::Kind::code) {
      part = fmt::format("<code>{}</code>", part);
    } else if (span.kind == Span::Kind::badge) {
      part = fmt::format(R"(<span class="badge {}">{}</span>)", tone, part);
    } else if (span.kind == Span::Kind::strong) {
      part = fmt::format(R"(<strong class="{}">{}</strong>)", tone, part);
    } else if (span.tone != Tone::plain) {
      part = fmt::format(R"(<span class="{}">{}</span>)", tone, part);
    }
    const std::string target = html_target(span.url);
    out += target.empty() ? part : fmt::format(R"(<a href="{}">{}</a>)", target, part);
  }
  return out;
}

std::string html_id(std::string_view anchor) {
  std::string id;
  for (const char c : anchor) {
    id += is_word_character(c) || c == '-' ? std::string(1, c) : fmt::format("_{:02x}", static_cast<unsigned char>(c));
  }
  return id;
}

std::string html_target(std::string_view url) {
  return url.starts_with('#') ? "#" + html_id(url.substr(1)) : escape_html(safe_url(url));
}

std::string_view class_of(Tone tone) {
  constexpr std::array<std::string_view, 5> k_classes = {"plain", "muted", "good", "warn", "bad"};
  return k_classes[static_cast<std::size_t>(tone)];
}

}  // namespace rca::document
