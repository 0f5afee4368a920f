#include "program/with_history.hpp"

namespace rca::test {
namespace {

class Overwriting : public WithHistory {
 protected:
  Overwriting() {
    serve_story(m_github, "nightly-e2e-chat-gke", 100, "P");
    m_github.add(story_attempt(101, "nightly-e2e-chat-gke", 'U', 1));
    end_night(1);
    json_of({"night"});
  }

  fs::path at(const fs::path& name) const { return m_program.folder() / name; }

  void expect_refusal_that_keeps(const fs::path& name, const Strings& arguments) const {
    const std::string bytes = read_file(at(name));
    const ProcessResult done = m_program.run(arguments);
    EXPECT_EQ(done.exit_code, 2) << name;
    EXPECT_THAT(done.errors, testing::HasSubstr(name.string()));
    EXPECT_EQ(read_file(at(name)), bytes) << name;
  }
};

TEST_F(Overwriting, AnExportReplacesOnlyAnExport) {
  fs::copy_file(history_file(), at("team.db"));
  write_file(at("notes.jsonl"), "{\"type\":\"note\"}\n");
  fs::create_symlink("team.db", at("link"));
  for (const char* name : {"team.db", "notes.jsonl", "link"}) {
    expect_refusal_that_keeps(name, {"history", "export", name});
  }
  write_file(at("all.jsonl"), "");
  for (int time = 0; time < 2; ++time) {
    EXPECT_EQ(m_program.run({"history", "export", "all.jsonl"}).exit_code, 0);
    EXPECT_EQ(read_file(at("all.jsonl")), m_program.run({"history", "export"}).output);
  }
}

TEST_F(Overwriting, EveryReportReplacesAnEarlierOne) {
  write_file(at("pod.log"), "ValueError: <a> & `b` isn't *c*\n");
  for (Strings arguments :
       std::vector<Strings>{{"night"}, {"trend"}, {"pod.log"}, {"--run-id", "101"}, {"--run-id", "100"}}) {
    arguments.insert(arguments.end(), {"--out", "out"});
    for (int time = 0; time < 2; ++time) {
      const ProcessResult done = m_program.run(arguments);
      EXPECT_EQ(done.exit_code, 0) << done.errors;
    }
  }
}

TEST_F(Overwriting, AReportLeavesOtherFilesOfItsName) {
  for (const std::string ending : {"txt", "md", "json", "html"}) {
    const std::string name = ending + "/night." + ending;
    write_file(at(name), "{\"mine\": 1}\n");
    expect_refusal_that_keeps(name, {"night", "--out", ending});
    EXPECT_EQ(std::distance(fs::directory_iterator(at(ending)), {}), 1);
  }
  json_of({"night", "--out", "out"});
  write_file(at("out/night.md"), "# My notes\n");
  expect_refusal_that_keeps("out/night.md", {"night", "--out", "out"});
}

TEST_F(Overwriting, AReportLeavesALinkAndItsOwnInput) {
  json_of({"--run-id", "101", "--out", "out"});
  expect_refusal_that_keeps("out/report.txt", {"out/report.txt", "--out", "out"});
  fs::create_directory(at("linked"));
  fs::create_symlink("../out/report.json", at("linked/report.json"));
  expect_refusal_that_keeps("linked/report.json", {"--run-id", "100", "--out", "linked"});
}

TEST_F(Overwriting, AHistoryIsNeverMadeOfAnotherFile) {
  write_file(at("notes.txt"), "my notes\n");
  for (const Strings& command : std::vector<Strings>{{"night"}, {"history", "restore"}, {"history", "prune"}}) {
    Strings arguments = command;
    arguments.insert(arguments.end(), {"--history", "notes.txt"});
    m_program.run(arguments);
    EXPECT_EQ(read_file(at("notes.txt")), "my notes\n");
  }
}

}  // namespace
}  // namespace rca::test
