#include "document/document.hpp"
#include "document/escape.hpp"
#include "helpers/composed_result.hpp"
#include "report/run_report.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/regex.hpp"
#include "support/subprocess.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

namespace rca::report {
namespace {

std::string hostile_report(Format format, int width = 100) {
  const Result result = test::composed_result(test::k_hostile_text);
  return render_run({result, result}, format, {.width = width, .verbose = true, .explain = true});
}

TEST(HostileText, ReachesNeitherTerminalNorRunnerInAnyFormat) {
  const Regex command(R"((?m)##\[|^\s*::|[\x00-\x08\x0b-\x1f])");
  for (const Format format : {Format::markdown, Format::json, Format::html}) {
    EXPECT_FALSE(command.found_in(hostile_report(format))) << name_of(format);
  }
  for (int width = 40; width < 70; ++width) {  // wrapping may bring "::" to the start of a line
    EXPECT_FALSE(command.found_in(hostile_report(Format::text, width))) << width;
  }
}

TEST(HostileText, IsUnchangedOnceJsonIsParsed) {
  EXPECT_EQ(Json::parse(hostile_report(Format::json))["results"][0]["known_issue"], test::k_hostile_text);
}

/// With GitHub's own parser, and raw HTML let through.
class ThroughCmark : public testing::Test {
 protected:
  void SetUp() override {
    try {
      run_process({{"cmark-gfm", "--version"}});
    } catch (const Error&) {
      GTEST_SKIP() << "cmark-gfm is not installed";
    }
  }

  static std::string html_from(const std::string& markdown) {
    const TempDir folder;
    write_file(folder.path() / "report.md", markdown);
    return run_process({{"cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough", "-e",
                         "tasklist", "-e", "footnotes", folder.path() / "report.md"}})
        .output;
  }

  static std::string outside_code(const std::string& html) {
    return Regex("(?s)<code.*?</code>").replace_all(html, " ");
  }

  /// Every tag in order, but for code, which the escaper adds where it must.
  static std::string structure_of(const std::string& html) {
    std::string tags;
    for (const Groups& tag : Regex(R"(<(/?[\w!]+))").search_all(html)) {
      tags += tag[1].ends_with("code") ? "" : std::string(tag[1]) + "\n";
    }
    return tags;
  }
};

TEST_F(ThroughCmark, AHostileReportHasNoMarkupMentionOrForeignLink) {
  const std::string html = html_from(hostile_report(Format::markdown));
  EXPECT_THAT(html, testing::HasSubstr("&lt;script&gt;"));
  const std::string words = Regex("<[^>]*>").replace_all(outside_code(html), " ");
  EXPECT_FALSE(Regex(R"(@\w|#\d|GH-\d|:tada:|\$)").found_in(words));
  EXPECT_FALSE(Regex("<(script|img|em|del|h1)").found_in(html));
  for (const Groups& target : Regex(R"re(<a href="([^"]*)")re").search_all(html)) {
    EXPECT_TRUE(target[1].starts_with("https://github.com/acme/") ||
                target[1].starts_with("https://docs.example.test/"))
        << target[1];
  }
}

TEST_F(ThroughCmark, RandomMarkupNeverChangesADocumentsStructureOrItsWords) {
  const Strings atoms = {"`", "``", "```", "*", "**",   "_",    "\\", "|",       "[",   "]",   "(",  ")", "!",
                         "<", ">",  "<b>", "&", "&lt;", "#",    "1.", "-",       "+",   "=",   "~~", "@", "a",
                         " ", "  ", ":",   "$", "www.", "x.io", "7",  "http://", "[ ]", "---", "\n", ".", "[^1]"};
  std::mt19937 random(3);
  Blocks hostile;
  Blocks harmless;
  Strings samples;
  const auto add = [](Blocks& blocks, const std::string& words) {
    blocks.insert(blocks.end(),
                  {Paragraph{words}, List{{words, code(words) + words}}, Quote{words, {{1, words}}},
                   Table{{{words}, {"b"}}, {{code(words), words + link("run", "https://example.test")}}},
                   Section{words, {Commands{{words}}}}, Section{words, {Paragraph{"x"}}, Section::Show::folded}});
  };
  while (samples.size() < 400) {
    std::string words;
    for (auto count = 1 + (random() % 7); count > 0; --count) {
      words += atoms[random() % atoms.size()];
    }
    if (!trim(words).empty()) {
      samples.push_back(words);
      add(hostile, words);
      add(harmless, "word");
    }
  }
  const auto html_of_blocks = [](const Blocks& blocks) {
    return html_from(render({"T", blocks}, Format::markdown, {}));
  };
  EXPECT_EQ(structure_of(html_of_blocks(hostile)), structure_of(html_of_blocks(harmless)));

  std::string markdown;
  std::string expected;
  for (const std::string& words : samples) {
    markdown += markdown_of(words) + "\n\n";
    expected += "<p>" + replace_all(escape_html(trim(words)), "&#91;", "[") + "</p>\n";
  }
  EXPECT_EQ(Regex("</?code>").replace_all(html_from(markdown), ""), expected);
}

}  // namespace
}  // namespace rca::report
