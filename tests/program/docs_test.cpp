#include "helpers/paths.hpp"
#include "helpers/program.hpp"
#include "support/regex.hpp"

#include <gmock/gmock.h>

namespace rca::test {
namespace {

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages{source_path("README.md"), source_path("sample-runs/README.md")};
  for (const fs::directory_entry& entry : fs::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") {
      pages.push_back(entry.path());
    }
  }
  return pages;
}

/// As GitHub names them.
Strings anchors_of(const fs::path& page) {
  static const Regex k_heading("(?m)^#+ (.+)$");
  static const Regex k_dropped(R"([^\w -])");
  const std::string text = read_file(page);
  Strings anchors;
  for (const Groups& heading : k_heading.search_all(text)) {
    anchors.push_back(replace_all(k_dropped.replace_all(to_lower(heading[1]), ""), " ", "-"));
  }
  return anchors;
}

TEST(Readme, QuotesWhatItsFirstCommandPrints) {
  const std::string readme = read_file(source_path("README.md"));
  const std::string sample(before(after(readme, "scripts/run "), " "));
  const std::string quoted(before(after(readme, "```text\n"), "```"));
  ASSERT_THAT(quoted, testing::StartsWith("Failed"));
  EXPECT_THAT(Program().run({source_path(sample)}).output, testing::StartsWith(quoted));
}

TEST(Manual, LinksOnlyToFilesAndHeadingsThatExist) {
  const Regex link(R"(\]\(([\w./-]*)(?:#([\w-]+))?\))");
  std::size_t links = 0;
  for (const fs::path& page : manual_pages()) {
    const std::string text = read_file(page);
    for (const Groups& found : link.search_all(text)) {
      ++links;
      const fs::path target = found[1].empty() ? page : page.parent_path() / found[1];
      EXPECT_TRUE(fs::exists(target)) << page << " links to " << found[0];
      if (!found[2].empty() && fs::exists(target)) {
        EXPECT_THAT(anchors_of(target), testing::Contains(found[2])) << page << " links to " << found[0];
      }
    }
  }
  EXPECT_GT(links, manual_pages().size());
}

}  // namespace
}  // namespace rca::test
