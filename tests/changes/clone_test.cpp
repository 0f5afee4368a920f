#include "changes/clone.hpp"

#include "helpers/git_repository.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <random>

namespace rca::changes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Strings ids_of(const CommitRange& range) {
  Strings ids;
  for (const Commit& commit : range.commits) {
    ids.push_back(commit.sha);
  }
  return ids;
}

class CloneTest : public testing::Test {
 protected:
  CommitRange range_in(const fs::path& folder) const { return Clone(folder).range(m_base, m_head, Time{}); }

  test::GitRepository m_origin;
  std::string m_root = m_origin.commit("Start", "guides/chat/OWNERS", "approvers: [ada]\n");
  std::string m_base = m_origin.commit("Add values", "guides/chat/values.yaml", "args:\n--old\n");
  std::string m_middle = m_origin.commit("Tune\n\nA body.", "guides/chat/values.yaml", "args:\n--new\n++ odd\n");
  std::string m_head = m_origin.commit("Reword", "docs/a.md", "Text.\n");
};

TEST_F(CloneTest, NamesItsRemotesFromAnyFolderInIt) {
  EXPECT_THAT(remotes_of_checkout(m_origin.clone({}) / "guides"),
              ElementsAre(testing::Pair("origin", HasSubstr(m_origin.path().string()))));
  EXPECT_THAT(remotes_of_checkout(m_origin.path()), IsEmpty());
  EXPECT_THAT(remotes_of_checkout(m_origin.path() / "absent"), IsEmpty());
}

TEST_F(CloneTest, ReadsTheRangeNewestFirstWithItsChangedLines) {
  for (const fs::path& folder : {m_origin.path(), m_origin.clone({"--bare"})}) {
    const CommitRange range = range_in(folder);
    EXPECT_EQ(range.count, 2);
    EXPECT_THAT(range.gaps, IsEmpty());
    ASSERT_THAT(ids_of(range), ElementsAre(m_head, m_middle));
    const Commit& tune = range.commits[1];
    EXPECT_EQ(tune.subject, "Tune");
    EXPECT_EQ(tune.author, "Example");
    ASSERT_EQ(tune.files.size(), 1);
    EXPECT_EQ(tune.files[0].path, "guides/chat/values.yaml");
    EXPECT_THAT(tune.files[0].added, ElementsAre("--new", "++ odd"));
    EXPECT_THAT(tune.files[0].removed, ElementsAre("--old"));
  }
}

TEST_F(CloneTest, AMovedFileChangesNoLine) {
  m_origin.git({"mv", "guides/chat/values.yaml", "values.yaml"});
  m_origin.git({"commit", "-qm", "Move"});
  const auto range = Clone(m_origin.path()).range(m_head, m_origin.git({"rev-parse", "HEAD"}), Time{});
  ASSERT_EQ(range.commits.at(0).files.size(), 1);
  EXPECT_EQ(range.commits[0].files[0].previous_path, "guides/chat/values.yaml");
  EXPECT_THAT(range.commits[0].files[0].added, IsEmpty());
}

TEST_F(CloneTest, AShallowCloneThatHoldsTheRangeHasNoGap) {
  const CommitRange range = range_in(m_origin.clone({"--depth=3"}));
  EXPECT_THAT(ids_of(range), ElementsAre(m_head, m_middle));
  EXPECT_THAT(range.gaps, IsEmpty());
}

TEST_F(CloneTest, AShallowClonesOldestCommitIsNotBlamedForEveryFile) {
  const CommitRange range = range_in(m_origin.clone({"--depth=2"}));
  ASSERT_THAT(ids_of(range), ElementsAre(m_head, m_middle));
  EXPECT_EQ(range.commits[0].files.size(), 1);
  EXPECT_THAT(range.commits[1].files, IsEmpty());
  EXPECT_THAT(range.gaps, ElementsAre(HasSubstr("fetch-depth: 0")));
}

TEST_F(CloneTest, WithoutItsBaseAShallowRangeEndsAtTheTimeOfThePass) {
  const Time seen{Seconds{*parse_integer(m_origin.git({"log", "-1", "--format=%ct", m_middle})) + 1}};
  const CommitRange range = Clone(m_origin.clone({"--depth=3"})).range(std::string(40, 'f'), m_head, seen);
  EXPECT_THAT(ids_of(range), ElementsAre(m_head));
  EXPECT_THAT(range.gaps, ElementsAre(HasSubstr("shallow")));
}

TEST_F(CloneTest, ABloblessCloneGivesPathsAndAGap) {
  const fs::path folder = m_origin.clone({"--filter=blob:none", "--no-checkout"});
  const CommitRange range = range_in(folder);
  EXPECT_EQ(range.commits.at(1).files.at(0).path, "guides/chat/values.yaml");
  EXPECT_THAT(range.commits[1].files[0].added, IsEmpty());
  EXPECT_THAT(range.gaps, ElementsAre(HasSubstr("only the changed paths")));
  EXPECT_EQ(Clone(folder).file(m_head, "guides/chat/OWNERS"), std::nullopt);
}

TEST_F(CloneTest, ATreelessCloneGivesSubjectsAndAGap) {
  const CommitRange range = range_in(m_origin.clone({"--filter=tree:0", "--no-checkout"}));
  EXPECT_EQ(range.count, 2);
  EXPECT_THAT(range.gaps, ElementsAre(HasSubstr("lacks the trees of 2 commits")));
}

TEST_F(CloneTest, OpensASparseCloneWithItsExtensions) {
  const fs::path folder = m_origin.clone({"--filter=blob:none", "--sparse"});
  m_origin.git({"sparse-checkout", "set", "guides"}, folder);
  m_origin.git({"config", "extensions.partialClone", "origin"}, folder);
  EXPECT_THAT(ids_of(range_in(folder)), ElementsAre(m_head, m_middle));
  EXPECT_EQ(Clone(folder).file(m_head, "guides/chat/OWNERS"), "approvers: [ada]\n");
}

TEST_F(CloneTest, AnotherUsersCloneIsRefusedWithTheRemedy) {
  const fs::path folder = m_origin.clone({});
  if (geteuid() != 0 || chown(folder.c_str(), 12345, 12345) != 0) {
    GTEST_SKIP() << "only root can give a folder away";
  }
  EXPECT_THAT([&] { const Clone clone(folder); },
              testing::ThrowsMessage<Error>(HasSubstr("--add safe.directory " + folder.string())));
}

TEST_F(CloneTest, NamesWhatIsMissing) {
  EXPECT_THAT([&] { const Clone clone(m_origin.path() / "docs"); },
              testing::ThrowsMessage<Error>(HasSubstr("not the top folder")));
  const Clone clone(m_origin.path());
  for (const CommitRange& range :
       {clone.range(std::string(40, 'f'), m_head, Time{}), clone.range(m_base, std::string(40, 'f'), Time{})}) {
    EXPECT_THAT(range.commits, IsEmpty());
    EXPECT_THAT(range.gaps, ElementsAre(HasSubstr("lacks commit ffffffffffff")));
  }
  EXPECT_EQ(clone.file(m_head, "guides/none/OWNERS"), "");
  EXPECT_EQ(clone.file(m_head, "guides"), "");
}

TEST(CommitWalk, AgreesWithGitOnTangledHistoriesWithSkewedClocks) {
  std::mt19937 random(7);
  test::GitRepository origin;
  Strings commits = {origin.commit("Start", "a", "a")};
  const std::string tree = origin.git({"rev-parse", "HEAD^{tree}"});
  const auto recent = [&] {
    return commits[commits.size() - 1 - (random() % std::min<std::size_t>(commits.size(), 6))];
  };
  for (int i = 0; i < 30; ++i) {
    origin.move_clock((static_cast<std::int64_t>(random() % 6) - 1) * 4 * 3600);
    Strings command = {"commit-tree", tree, "-m", std::to_string(i), "-p", recent()};
    if (random() % 2 == 0) {
      command.insert(command.end(), {"-p", recent()});
    }
    commits.push_back(origin.git(command));
  }
  const Clone clone(origin.path());
  const auto ancestors = [&](const std::string& id) {
    const std::string listed = origin.git({"rev-list", id});
    const auto ids = split_words(listed);
    return Strings(ids.begin(), ids.end());
  };
  for (int i = 0; i < 20; ++i) {
    const std::string& base = commits[random() % commits.size()];
    const std::string head = recent();
    Strings expected = ancestors(head);
    for (const std::string& id : ancestors(base)) {
      std::erase(expected, id);
    }
    EXPECT_THAT(ids_of(clone.range(base, head, Time{})), testing::UnorderedElementsAreArray(expected));
  }
}

}  // namespace
}  // namespace rca::changes
