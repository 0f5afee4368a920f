#include "helpers/paths.hpp"
#include "history/fixture.hpp"
#include "support/json.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

// version-1.jsonl is a composed export that has every field, and version-1.db is its import by the first release.
// Neither is ever changed: a later format gets files of its own.
namespace rca::history {
namespace {

/// The store gives back every value of that export, whatever fields have been added since.
void expect_version_1_values(const Store& store) {
  const std::string released = read_file(test::source_path("tests/history/version-1.jsonl"));
  const std::string present = exported(store);
  const auto old_lines = split(trim(released), '\n');
  const auto new_lines = split(trim(present), '\n');
  ASSERT_EQ(old_lines.size(), 4U);
  ASSERT_EQ(new_lines.size(), old_lines.size());
  for (std::size_t i = 1; i < old_lines.size(); ++i) {
    for (const Json& change : Json::diff(parse_json(old_lines[i]), parse_json(new_lines[i]))) {
      EXPECT_EQ(change["op"], "add") << change;
    }
  }
}

TEST_F(HistoryFile, AVersion1FileOpensAndTakesNewRuns) {
  write_file(m_path, read_file(test::source_path("tests/history/version-1.db")));
  for (const Access access : {Access::private_copy, Access::read, Access::write}) {
    expect_version_1_values(open(access));
  }
  EXPECT_TRUE(open().put(entry_with_line(9)));
}

TEST_F(HistoryFile, AVersion1ExportImports) {
  Store store = scratch();
  std::ifstream input(test::source_path("tests/history/version-1.jsonl"));
  EXPECT_EQ(import_history(store, input, "version-1.jsonl", Redactor()).taken, 3);
  expect_version_1_values(store);
}

}  // namespace
}  // namespace rca::history
