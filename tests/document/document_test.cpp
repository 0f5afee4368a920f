#include "document/document.hpp"

#include "document/text.hpp"

#include <gmock/gmock.h>

namespace rca::document {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string shown(Blocks blocks, Format format, const Style& style = {}) {
  return render({"Title", std::move(blocks)}, format, style);
}

TEST(Document, LeavesOutWhatIsEmpty) {
  const Blocks blocks = {
      Section{"Outer", {Section{"Inner", {List{{""}}, Facts{{{"Label", ""}}}, Table{{{"Column"}}}}}}},
      Section{"Page", {Paragraph{"words"}}, Section::Show::page_only}, Tiles{{{"1", "tile"}}}};
  EXPECT_EQ(shown(blocks, Format::text), "Title\n");
  EXPECT_EQ(shown(blocks, Format::markdown), "## Title\n");
  EXPECT_THAT(shown(blocks, Format::html), testing::AllOf(HasSubstr("words"), Not(HasSubstr("Outer"))));
}

TEST(Document, AlignsATableAndDropsItsEmptyColumns) {
  const Table table{{{"Pod"}, {"Unused"}, {"Restarts", true}}, {{"decode", "", "5"}, {"日本", "", "12"}}};
  EXPECT_EQ(shown({table}, Format::text), "Title\n\nPod     Restarts\ndecode         5\n日本          12\n");
  EXPECT_EQ(shown({table}, Format::markdown),
            "## Title\n\n| Pod | Restarts |\n| --- | --: |\n| decode | 5 |\n| 日本 | 12 |\n");
}

TEST(Document, WrapsUnderTheLabelAndKeepsUrlsWhole) {
  const std::string url = "https://github.com/acme/serve/actions/runs/42";
  EXPECT_EQ(
      shown({Facts{{{"What", "one two three four five six"}, {"Run", link(url, url)}}}}, Format::text, {.width = 24}),
      "Title\nWhat  one two three four\n      five six\nRun   " + url + "\n");
}

TEST(Document, ListsATablesRowsRatherThanCutAName) {
  const Table table{{{"Pod"}, {"Status"}, {"Restarts", true}}, {{code("decode-ccc856598c-95hvb"), "Running", "5"}}};
  EXPECT_EQ(shown({table}, Format::text, {.width = 40}),
            "Title\n\n- decode-ccc856598c-95hvb\n  Running · Restarts 5\n");
}

TEST(Document, QuotesALongLineInMarkdownSoThatItWraps) {
  const std::string line = std::string(120, 'x') + " error";
  EXPECT_EQ(shown({Quote{"a.log", {{7, line}}}}, Format::markdown), "## Title\n\n`a.log:7`\n> `" + line + "`\n");
}

TEST(Document, ColoursOnlyWhenAsked) {
  const Blocks blocks = {Paragraph{badge("failed", Tone::bad)}};
  EXPECT_THAT(shown(blocks, Format::text, {.colour = true}), HasSubstr("\x1b[1;31mfailed\x1b[0m"));
  EXPECT_THAT(shown(blocks, Format::text), Not(HasSubstr("\x1b")));
}

TEST(Document, AWideGridGoesOnInBands) {
  Grid grid{.corner = "Lane", .rows = {{"chat"}}};
  for (int day = 10; day < 30; ++day) {
    grid.columns.push_back(std::to_string(day));
    grid.rows[0].cells.push_back({{day == 29 ? Mark::failed : Mark::passed}});
  }
  const std::string text = shown({grid}, Format::text, {.width = 50});
  EXPECT_THAT(text, HasSubstr("Lane 22 23 24 25 26 27 28 29\nchat  ✓  ✓  ✓  ✓  ✓  ✓  ✓  ✗\n"));
  EXPECT_THAT(text, HasSubstr("✓ passed  ✗ failed"));
}

TEST(Prose, MarksOnlyPairedBackticksAsCode) {
  EXPECT_EQ(shown({Paragraph{prose("Set `a_b` now")}}, Format::markdown), "## Title\n\nSet `a_b` now\n");
  EXPECT_EQ(shown({Paragraph{prose("Drop --kv-tier, or -- else")}}, Format::markdown),
            "## Title\n\nDrop `--kv-tier`, or -- else\n");
  EXPECT_EQ(prose("can't find `foo'").plain(), "can't find `foo'");
}

TEST(SafeUrl, AdmitsHttpAloneAndEncodesWhatCouldEndIt) {
  EXPECT_EQ(safe_url("https://example.test/a b)\"<\x1b"), "https://example.test/a%20b%29%22%3C%1B");
  for (const char* url : {"javascript:alert(1)", "data:text/html,x", " https://example.test", "//example.test"}) {
    EXPECT_EQ(safe_url(url), "") << url;
  }
}

TEST(MarkdownLimit, DropsTheLargestFoldedDetailFirst) {
  const Blocks blocks = {Section{"Big", {Paragraph{std::string(900, 'b')}}, Section::Show::folded},
                         Section{"Small", {Paragraph{"small"}}, Section::Show::folded}, Paragraph{"the end"}};
  EXPECT_THAT(shown(blocks, Format::markdown, {.markdown_bytes = 2000}), Not(HasSubstr("Cut to fit")));
  EXPECT_THAT(shown(blocks, Format::markdown, {.markdown_bytes = 500}),
              testing::AllOf(Not(HasSubstr("Big")), HasSubstr("small"), HasSubstr("the end"), HasSubstr("Cut to fit")));
}

TEST(MarkdownLimit, HoldsAtEverySizeAndLeavesNothingOpen) {
  const Section section{"Rows",
                        {Table{{{"Lane"}}, {20, {Text("a row")}}}, Quote{"a.log", {{1, "x"}, {2, "y"}}},
                         Section{"More", {Commands{{"ls"}}}, Section::Show::folded}}};
  for (std::size_t limit = 1; limit < 900; limit += 7) {
    const std::string text = shown({section, section}, Format::markdown, {.markdown_bytes = limit});
    EXPECT_LE(text.size(), limit);
    EXPECT_EQ(std::ranges::count(text, '`') % 2, 0);
    EXPECT_EQ(contains(text, "<details>"), contains(text, "</details>"));
  }
}

}  // namespace
}  // namespace rca::document
