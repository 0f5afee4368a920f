#include "document/escape.hpp"
#include "document/renderers.hpp"
#include "support/embedded.hpp"
#include "support/sha256.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace rca::embedded {
std::span<const EmbeddedFile> page_files();
}

namespace rca::document {
namespace {

std::string_view page_file(std::string_view name) {
  const auto files = embedded::page_files();
  return std::ranges::find(files, name, &EmbeddedFile::name)->text;
}

/// How a Content-Security-Policy names the one inline style or script that may run.
std::string hash_source(std::string_view text) {
  Sha256 digest;
  digest.add(text);
  return fmt::format("'sha256-{}'", digest.finish_as_base64());
}

std::string dot_html(const Grid::Dot& dot) {
  constexpr std::array<std::string_view, 7> k_classes = {"passed",  "retried", "failed", "cancelled",
                                                         "running", "skipped", "missing"};
  const std::string target = html_target(dot.anchor.empty() ? dot.url : "#" + dot.anchor);
  const std::string opening = target.empty() ? R"(span role="img")" : fmt::format(R"(a href="{}")", target);
  return fmt::format(R"(<{} class="dot {}" title="{}" aria-label="{}">{}</{}>)", opening,
                     k_classes[static_cast<std::size_t>(dot.mark)], escape_html(dot.hint),
                     escape_html(dot.hint.empty() ? name_of(dot.mark) : dot.hint), symbol_of(dot.mark),
                     before(opening, " "));
}

class HtmlWriter {
 public:
  std::string write(const Blocks& blocks) {
    write_all(blocks);
    return std::move(m_out);
  }

  void operator()(const Paragraph& paragraph) { add("<p>{}</p>\n", html_of(paragraph.text)); }
  void operator()(const Bars& bars) { m_out += bars_html(bars); }
  void operator()(const RateChart& chart) { m_out += rate_chart_html(chart); }

  void operator()(const List& list) {
    add("<{} class=\"list\">\n", list.numbered ? "ol" : "ul");
    for (const Text& item : list.items) {
      add("<li>{}</li>\n", html_of(item));
    }
    add("</{}>\n", list.numbered ? "ol" : "ul");
  }

  void operator()(const Facts& facts) {
    add("<dl>\n");
    for (const Fact& fact : facts.facts) {
      add("<dt>{}</dt><dd>{}</dd>\n", escape_html(fact.label), html_of(fact.value));
    }
    add("</dl>\n");
  }

  void operator()(const Tiles& tiles) {
    add("<ul class=\"tiles\">\n");
    for (const Tiles::Tile& tile : tiles.tiles) {
      add("<li><b class=\"{}\">{}</b> {}</li>\n", class_of(tile.tone), escape_html(tile.value),
          escape_html(tile.label));
    }
    add("</ul>\n");
  }

  void operator()(const Table& table) {
    const auto alignment = [&](std::size_t i) { return table.columns[i].numeric ? R"( class="number")" : ""; };
    add(R"(<div class="scroll"><table class="{}"><thead><tr>)", table.columns.size() > 3 ? "wide" : "narrow");
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      add(R"(<th scope="col"{}>{}</th>)", alignment(i), escape_html(table.columns[i].title));
    }
    add("</tr></thead><tbody>\n");
    for (const auto& row : table.rows) {
      add("<tr>");
      for (std::size_t i = 0; i < row.size(); ++i) {
        add(R"(<td data-label="{}"{}>{}</td> )", escape_html(table.columns[i].title), alignment(i), html_of(row[i]));
      }
      add("</tr>\n");
    }
    add("</tbody></table></div>\n");
  }

  void operator()(const Quote& quote) {
    add("<figure class=\"quote\"><figcaption>{}</figcaption>\n", escape_html(place_of(quote)));
    const bool has_context = std::ranges::any_of(quote.lines, &Quote::Line::is_context);
    std::int64_t previous = 0;
    for (const Quote::Line& line : quote.lines) {
      const bool is_marked = !line.is_context && (has_context || quote.lines.size() < 10);
      add("<div class=\"line{0}{1}\" data-number=\"{2}\"><{3}>{4}</{3}></div>\n", line.is_context ? " context" : "",
          previous > 0 && line.number > previous + 1 ? " after-gap" : "",
          line.number > 0 ? std::to_string(line.number) : "", is_marked ? "mark" : "samp", escape_html(line.text));
      previous = line.number;
    }
    add("</figure>\n");
  }

  void operator()(const Commands& commands) {
    add("<div class=\"commands\">\n");
    for (const std::string& command : commands.lines) {
      // A span a word keeps the browser from breaking a flag at its hyphens.
      add("<div><code><span>{}</span></code></div>\n", replace_all(escape_html(command), " ", "</span> <span>"));
    }
    add("</div>\n");
  }

  void operator()(const Grid& grid) {
    add(R"(<div class="scroll"><table class="grid"><thead><tr><th scope="col">{}</th>)", escape_html(grid.corner));
    for (const std::string& column : grid.columns) {
      add(R"(<th scope="col">{}</th>)", escape_html(column));
    }
    add("<td></td></tr></thead><tbody>\n");
    for (const Grid::Row& row : grid.rows) {
      add(R"(<tr><th scope="row">{}</th>)", html_of(row.label));
      for (std::size_t i = 0; i < grid.columns.size(); ++i) {
        add("<td><div>");
        for (std::size_t k = 0; i < row.cells.size() && k < row.cells[i].size(); ++k) {
          m_out += dot_html(row.cells[i][k]);
        }
        add("</div></td>");
      }
      add("<td class=\"note\">{}</td></tr>\n", html_of(row.note));
    }
    add("</tbody></table></div>\n<ul class=\"legend\">");
    for (const Mark mark : marks_in(grid)) {
      add("<li>{}{}</li>", dot_html({mark}), name_of(mark));
    }
    add("</ul>\n");
  }

  void operator()(const Section& section) {
    if (section.title.empty()) {
      write_all(section.blocks);
      return;
    }
    const std::string id = section.anchor.empty() ? "" : fmt::format(R"( id="{}")", html_id(section.anchor));
    const bool is_folded = section.show == Section::Show::folded;
    if (is_folded) {
      add("<details{}><summary>{}</summary>\n", id, html_of(section.title));
    } else {
      const std::string card = fmt::format(R"( class="card tone-{}")", class_of(section.tone));
      add("<section{0}{1}><h{2}>{3}</h{2}>\n", id, section.show == Section::Show::card ? card : "",
          std::min(m_level, 6), html_of(section.title));
    }
    ++m_level;
    write_all(section.blocks);
    --m_level;
    add("</{}>\n", is_folded ? "details" : "section");
  }

 private:
  template <typename... Values>
  void add(fmt::format_string<Values...> pattern, Values&&... values) {
    m_out += fmt::format(pattern, std::forward<Values>(values)...);
  }

  void write_all(const Blocks& blocks) {
    for (const Block& block : blocks) {
      std::visit(*this, block.content());
    }
  }

  int m_level = 2;
  std::string m_out;
};

}  // namespace

std::string to_html(const Document& document) {
  const std::string_view style = page_file("page.css");
  const std::string_view script = page_file("page.js");
  return fmt::format(fmt::runtime(page_file("page.html")), fmt::arg("style", style), fmt::arg("script", script),
                     fmt::arg("style_hash", hash_source(style)), fmt::arg("script_hash", hash_source(script)),
                     fmt::arg("plain_title", escape_html(document.title.plain())),
                     fmt::arg("title", html_of(document.title)), fmt::arg("subtitle", html_of(document.subtitle)),
                     fmt::arg("has_filter", document.has_filter),
                     fmt::arg("body", HtmlWriter().write(document.blocks)));
}

}  // namespace rca::document
