#include "history/database.hpp"
#include "history/fixture.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

namespace rca::history {
namespace {

/// Text that doesn't compress, so that it takes many pages.
std::string noise(std::size_t size) {
  std::mt19937 random(1);
  std::string text(size, ' ');
  std::ranges::generate(text, [&] { return static_cast<char>('0' + (random() % 64)); });
  return text;
}

/// The child ends with 0, or with 1 after an Error.
pid_t in_child(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    try {
      work();
    } catch (const Error&) {
      _exit(1);
    }
    _exit(0);
  }
  return child;
}

int end_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

TEST_F(HistoryFile, AFileOfOneByteIsNotWrittenOver) {
  write_file(m_path, "x");
  EXPECT_THAT([&] { open(); }, throws_error("no history file"));
  EXPECT_EQ(read_file(m_path), "x");
}

TEST_F(HistoryFile, AKillInMidWriteLosesOnlyThatWrite) {
  open().put(entry_with_line(0));
  const auto size = fs::file_size(m_path);
  const pid_t child = in_child([&] {
    Store store = open();
    store.transaction([&] {
      store.put(entry_with_line(1, noise(4'000'000)));  // more than SQLite's cache, so it reaches the file
      raise(SIGKILL);
    });
  });
  ASSERT_EQ(end_of(child), -SIGKILL);
  ASSERT_GT(fs::file_size(m_path), size);
  EXPECT_EQ(open(Access::read).outcomes({}).size(), 1U);
  EXPECT_TRUE(open().put(entry_with_line(2)));
}

TEST_F(HistoryFile, TwoProcessesMayMakeAndFillItAtOnce) {
  constexpr int k_each = 15;
  const auto writer = [&](int first) {
    return in_child([&, first] {
      Store store = open();
      for (int night = first; night < 2 * k_each; night += 2) {
        store.put(entry_with_line(night));
        store.put(entry_with_line(0));
      }
    });
  };
  const std::array children = {writer(0), writer(1)};
  EXPECT_EQ(end_of(children[0]), 0);
  EXPECT_EQ(end_of(children[1]), 0);
  EXPECT_EQ(open().outcomes({}).size(), 2U * k_each);
}

TEST_F(HistoryFile, AFullDiskIsAnErrorAndLosesNothing) {
  open().put(entry_with_line(0));
  const std::string before = exported(open());
  const pid_t child = in_child([&] {
    const rlimit room{fs::file_size(m_path) + 8192, RLIM_INFINITY};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &room);
    open().put(entry_with_line(1, noise(200'000)));
  });
  EXPECT_EQ(end_of(child), 1);
  EXPECT_EQ(exported(open()), before);
}

TEST_F(HistoryFile, ANewerFileIsRefusedUntouched) {
  open().put(entry_with_line(0));
  Database(m_path, Database::Mode::existing).execute("PRAGMA user_version = 99");
  const std::string bytes = read_file(m_path);
  for (const Access access : {Access::read, Access::write, Access::private_copy}) {
    EXPECT_THAT([&] { open(access); }, throws_error("Upgrade nightly-rca"));
  }
  EXPECT_EQ(read_file(m_path), bytes);
}

TEST_F(HistoryFile, ADamagedOrForeignFileIsRefusedUntouched) {
  open().put(entry_with_line(0, noise(50'000)));
  const std::string whole = read_file(m_path);
  const fs::path foreign = m_folder.path() / "foreign.db";
  Database(foreign, Database::Mode::create).execute("CREATE TABLE pets (name)");
  const Strings damaged = {"some notes, which are no database\n", whole.substr(0, whole.size() / 2),
                           std::string(whole).replace(4096, 4096, noise(4096)), read_file(foreign)};
  for (const std::string& bytes : damaged) {
    write_file(m_path, bytes);
    EXPECT_THAT([&] { open(); }, throws_error("is damaged, or is no history file"));
    EXPECT_THAT([&] { open(Access::read).outcomes({}); }, throws_error("move it away"));
    EXPECT_EQ(read_file(m_path), bytes);
  }
}

TEST_F(HistoryFile, DamageInsideTheEvidenceIsNamed) {
  const Entry entry = entry_with_line(0);
  open().put(entry);
  Database(m_path, Database::Mode::existing).execute("UPDATE evidence SET packed = substr(packed, 1, 40)");
  EXPECT_THAT([&] { open().evidence(entry.outcome); }, throws_error("run 100: its stored evidence is damaged"));
}

TEST_F(HistoryFile, ReadingMakesNoFile) {
  EXPECT_THAT([&] { open(Access::read); }, throws_error("there is no history at"));
  EXPECT_FALSE(fs::exists(m_path));
}

}  // namespace
}  // namespace rca::history
