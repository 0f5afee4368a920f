#include "document/document.hpp"

#include "document/renderers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rca::document {
namespace {

void prune(Blocks& blocks, bool is_page);

/// Removes from a block what the format will not show, and says whether anything is left.
struct Pruner {
  bool is_page;

  bool operator()(const Paragraph& paragraph) const { return !paragraph.text.empty(); }
  bool operator()(const Commands& commands) const { return !commands.lines.empty(); }
  bool operator()(const Grid& grid) const { return !grid.rows.empty(); }
  bool operator()(const Tiles& tiles) const { return is_page && !tiles.tiles.empty(); }
  bool operator()(const Bars& bars) const { return is_page && !bars.bars.empty(); }
  bool operator()(const RateChart& chart) const { return is_page && !chart.points.empty(); }

  bool operator()(List& list) const {
    std::erase_if(list.items, [](const Text& item) { return item.empty(); });
    return !list.items.empty();
  }

  bool operator()(Facts& facts) const {
    std::erase_if(facts.facts, [](const Fact& fact) { return fact.value.empty(); });
    return !facts.facts.empty();
  }

  bool operator()(Quote& quote) const {
    std::erase_if(quote.lines, [&](const Quote::Line& line) { return line.is_context && !is_page; });
    return !quote.lines.empty();
  }

  bool operator()(Table& table) const {
    for (auto& row : table.rows) {
      row.resize(table.columns.size());
    }
    for (auto column = std::ssize(table.columns) - 1; column >= 0; --column) {
      if (std::ranges::all_of(table.rows, [&](const auto& row) { return row[column].empty(); })) {
        table.columns.erase(table.columns.begin() + column);
        for (auto& row : table.rows) {
          row.erase(row.begin() + column);
        }
      }
    }
    return !table.columns.empty();
  }

  bool operator()(Section& section) const {
    prune(section.blocks, is_page);
    return !section.blocks.empty() && (is_page || section.show != Section::Show::page_only);
  }
};

void prune(Blocks& blocks, bool is_page) {
  Blocks kept;
  for (Block& block : blocks) {
    if (std::visit(Pruner{is_page}, static_cast<Block::variant&>(block))) {
      kept.push_back(std::move(block));
    }
  }
  blocks = std::move(kept);
}

}  // namespace

std::string render(Document document, Format format, const Style& style) {
  prune(document.blocks, format == Format::html);
  switch (format) {
    case Format::html: return to_html(document);
    case Format::markdown: return to_markdown(document, style.markdown_bytes);
    default: return to_terminal(document, style);
  }
}

Blocks cut_table(Table table, std::size_t most_rows) {
  Paragraph note;
  if (table.rows.size() > most_rows) {
    note.text = muted(fmt::format("And {} more; the JSON report has them all.", table.rows.size() - most_rows));
    table.rows.resize(most_rows);
  }
  return {std::move(table), std::move(note)};
}

std::string_view symbol_of(Mark mark) {
  constexpr std::array<std::string_view, 7> k_symbols = {"✓", "↻", "✗", "–", "…", "○", "?"};
  return k_symbols[static_cast<std::size_t>(mark)];
}

Tone tone_of(Mark mark) {
  switch (mark) {
    case Mark::passed: return Tone::good;
    case Mark::retried: return Tone::warn;
    case Mark::failed: return Tone::bad;
    default: return Tone::muted;
  }
}

std::vector<Mark> marks_in(const Grid& grid) {
  std::set<Mark> marks;
  for (const Grid::Row& row : grid.rows) {
    for (const Grid::Cell& cell : row.cells) {
      for (const Grid::Dot& dot : cell) {
        marks.insert(dot.mark);
      }
    }
  }
  return {marks.begin(), marks.end()};
}

std::string place_of(const Quote& quote) {
  const auto first = std::ranges::find(quote.lines, false, &Quote::Line::is_context);
  return first == quote.lines.end() || first->number == 0 ? quote.file
                                                          : fmt::format("{}:{}", quote.file, first->number);
}

}  // namespace rca::document
