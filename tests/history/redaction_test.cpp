#include "helpers/paths.hpp"
#include "history/codec.hpp"
#include "history/database.hpp"
#include "history/fixture.hpp"

#include <sstream>

namespace rca::history {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* k_leaked = "Zq5ec2e7Xw91";

/// The first release's file, with a password wherever it stored text.
void write_leaking_history(const fs::path& path) {
  write_file(path, read_file(test::source_path("tests/history/version-1.db")));
  const std::string line = std::string("DB_PASSWORD=") + k_leaked;
  Database database(path, Database::Mode::existing);
  database.query("UPDATE outcomes SET quote_text = ?1, summary = ?1").with(line).run();
  database.query("UPDATE evidence SET packed = ?").with(Blob{pack(*entry_with_line(0, line).evidence)}).run();
  database.query("INSERT INTO answers VALUES ('a/b', 'commit 1', ?, 0)").with(R"({"added": [")" + line + "\"]}").run();
}

TEST_F(HistoryFile, WhatAnEarlierReleaseLeftUnredactedIsNeverGivenOut) {
  write_leaking_history(m_path);
  const std::string bytes = read_file(m_path);
  for (const Access access : {Access::read, Access::private_copy}) {
    const Store store = open(access);
    EXPECT_THAT(exported(store), testing::AllOf(HasSubstr("DB_PASSWORD="), Not(HasSubstr(k_leaked))));
    EXPECT_THAT(store.answer("a/b", "commit 1").value(), Not(HasSubstr(k_leaked)));
  }
  EXPECT_EQ(read_file(m_path), bytes);
}

TEST_F(HistoryFile, OpeningItForWritingCleansTheFileItself) {
  write_leaking_history(m_path);
  open(Access::write);
  EXPECT_THAT(read_file(m_path), Not(HasSubstr(k_leaked)));
  EXPECT_THAT(exported(open(Access::read)), testing::AllOf(HasSubstr("DB_PASSWORD="), Not(HasSubstr(k_leaked))));
}

TEST_F(HistoryFile, AnImportedTestsMessageAndOutputAreCleaned) {
  const std::string line = std::string("DB_PASSWORD=") + k_leaked;
  Entry entry = entry_with_line(0);
  const FailedTest test{.name = "test_login", .message = line, .actual = line, .output = {{3, line}}};
  entry.evidence->tests = {{.failures = {test}, .flaky = {test}}};
  Store leaking = scratch();
  leaking.put(entry);
  std::istringstream input(exported(leaking));
  Store store = scratch();
  import_history(store, input, "export.jsonl", Redactor());
  EXPECT_THAT(exported(store), testing::AllOf(HasSubstr("test_login"), Not(HasSubstr(k_leaked))));
}

}  // namespace
}  // namespace rca::history
