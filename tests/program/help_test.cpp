#include "helpers/program.hpp"
#include "support/regex.hpp"

#include <gmock/gmock.h>

namespace rca::test {
namespace {

using HelpPages = std::map<std::string, std::string>;

/// Adds the help of this command line, and of each command that it lists.
void read_help(const Strings& command, HelpPages& pages) {
  Strings arguments(command.begin() + 1, command.end());
  arguments.emplace_back("--help");
  const ProcessResult done = Program().run(arguments);
  EXPECT_TRUE(done.ok()) << done.errors;
  pages[join(command, " ")] = done.output;
  const std::string_view listed = before(after(done.output, "\nCommands:"), "\n\n");
  for (const Groups& row : Regex(R"(\n  ([a-z]+))").search_all(listed)) {
    Strings below = command;
    below.emplace_back(row[1]);
    read_help(below, pages);
  }
}

HelpPages help_pages() {
  HelpPages pages;
  read_help({"nightly-rca"}, pages);
  return pages;
}

TEST(Help, OfEachCommandIsNarrowAndHasAnExampleOfIt) {
  const HelpPages pages = help_pages();
  ASSERT_TRUE(pages.contains("nightly-rca history prune"));
  for (const auto& [command, page] : pages) {
    EXPECT_THAT(std::string(after(page, "\nExample")), testing::HasSubstr("\n  " + command + " ")) << command;
    EXPECT_FALSE(Regex(R"(Excludes|Needs:|TEXT| \n|[^\n]{111})").found_in(page)) << page;
  }
}

TEST(Help, ExamplesUseOnlyOptionsThatTheirCommandTakes) {
  const HelpPages pages = help_pages();
  for (const auto& [command, page] : pages) {
    for (const Groups& example : Regex(R"(  (nightly-rca(?: \S+)+))").search_all(after(page, "\nExample"))) {
      // In this order, the last command that starts the example is the longest.
      const auto used = std::find_if(pages.rbegin(), pages.rend(),
                                     [&](const auto& entry) { return example[1].starts_with(entry.first); });
      const std::string_view options = before(after(used->second, "\nOptions:"), "\n\n");
      for (const Groups& option : Regex(R"( (--?[a-z][a-z-]*))").search_all(example[1])) {
        EXPECT_TRUE(Regex(" " + std::string(option[1]) + "[ ,]").found_in(options)) << example[1];
      }
    }
  }
}

TEST(Help, AnUnfinishedCommandLineIsToldWhatItLacks) {
  EXPECT_THAT(Program().run({"--run-id"}).errors, testing::HasSubstr("--run-id needs a value"));
  EXPECT_THAT(Program().run({"signatures"}).errors, testing::HasSubstr("one of the commands list, show"));
}

}  // namespace
}  // namespace rca::test
