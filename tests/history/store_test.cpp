#include "history/store.hpp"

#include "history/fixture.hpp"

namespace rca::history {
namespace {

Entry listed(char letter, int night) {
  Outcome outcome = test::outcome_by_letter(letter, night);
  outcome.depth = Depth::listed;
  return {outcome};
}

TEST_F(HistoryFile, OutlastsTheProcessAsOneFile) {
  const Entry entry = entry_with_line(0);
  open().put(entry);
  EXPECT_THAT(open(Access::read).outcomes({.repository = "ACME/serving"}), testing::ElementsAre(entry.outcome));
  EXPECT_EQ(open(Access::read).evidence(entry.outcome)->logs.at(0).excerpt, entry.evidence->logs[0].excerpt);
  EXPECT_EQ(std::distance(fs::directory_iterator(m_path.parent_path()), {}), 1);
}

TEST_F(HistoryFile, KeepsEveryFieldOfARunOfTests) {
  const Citation at{"a.log", 3, "not ready"};
  const FailedTest test{"TestA", "x/a", FailedTest::Kind::timeout, "not ready", "1", "0", "a.go:9", at, at, {{3, "a"}}};
  Entry entry = entry_with_line(0);
  entry.evidence->tests = {{"go test", "a.log", 1, 9, 4, 2, 1, {test}, at, {test}}};
  open().put(entry);
  EXPECT_EQ(open(Access::read).evidence(entry.outcome)->tests, entry.evidence->tests);
}

TEST_F(HistoryFile, SelectsByTimeWorkflowAndRun) {
  Store store = scratch();
  for (const char* platform : {"gke", "ocp"}) {
    for (const Outcome& outcome : test::nights("P AP A", platform)) {
      store.put({outcome});
    }
  }
  EXPECT_EQ(store.outcomes({}).size(), 8U);
  EXPECT_EQ(store.outcomes({.from = test::night_start(1), .to = test::night_start(2)}).size(), 4U);
  EXPECT_EQ(store.outcomes({.repository = "acme/serving", .workflow = "nightly-e2e-demo-ocp"}).size(), 4U);
  EXPECT_EQ(store.outcomes({.run_id = 101}).size(), 2U);
  EXPECT_TRUE(store.outcomes({.repository = "acme/other"}).empty());
}

TEST_F(HistoryFile, NeverReplacesADiagnosisByOneFromLessEvidence) {
  Store store = scratch();
  Entry full = entry_with_line(0, "full");
  full.outcome.sources = 9;
  EXPECT_TRUE(store.put(listed('U', 0)));
  EXPECT_TRUE(store.put(entry_with_line(0, "thin")));
  EXPECT_TRUE(store.put(full));
  EXPECT_FALSE(store.put(entry_with_line(0, "thin")));
  EXPECT_FALSE(store.put(listed('U', 0)));
  EXPECT_THAT(store.outcomes({}), testing::ElementsAre(full.outcome));
  EXPECT_EQ(store.evidence(full.outcome)->logs.at(0).excerpt.lines.at(0).text, "full");
}

TEST_F(HistoryFile, StopsWaitingForEvidenceThatHasSinceExpired) {
  Store store = scratch();
  Entry cut = entry_with_line(0);
  cut.outcome.sources = 5;
  cut.outcome.incomplete = true;
  store.put(cut);
  store.put(entry_with_line(0));
  EXPECT_EQ(store.outcomes({}).at(0).sources, 5);
  EXPECT_FALSE(store.outcomes({}).at(0).incomplete);
}

TEST_F(HistoryFile, AnEndedRunReplacesARunningOne) {
  Store store = scratch();
  store.put({test::outcome_by_letter('R', 0)});
  store.put(listed('P', 0));
  EXPECT_EQ(store.outcomes({}).at(0).status, Status::running) << "the list does not show that its test ran";
  store.put({test::outcome_by_letter('P', 0)});
  EXPECT_EQ(store.outcomes({}).at(0).status, Status::passed);
}

TEST_F(HistoryFile, LegsReplaceTheListedRunInEitherOrder) {
  std::vector<Entry> entries = {listed('U', 0), entry_with_line(0), entry_with_line(0)};
  entries[1].outcome.lane.name += " (a)";
  entries[2].outcome.lane.name += " (b)";
  for (int turn = 0; turn < 3; ++turn) {
    Store store = scratch();
    for (int i = 0; i < 3; ++i) {
      store.put(entries[(turn + i) % 3]);
    }
    EXPECT_THAT(store.outcomes({}), testing::ElementsAre(entries[1].outcome, entries[2].outcome));
  }
}

TEST_F(HistoryFile, GivesFingerprintsUnderTheirPresentName) {
  open().put({test::outcome_by_letter('A', 0)});
  const signatures::Catalogue renamed(m_catalogue.categories(), {{.id = "x", .cause = "busy", .former_causes = {"A"}}});
  EXPECT_EQ(Store(m_path, Access::read, renamed).outcomes({}).at(0).fingerprint, "busy");
}

TEST_F(HistoryFile, LogsAdviceOnlyWhenItChanges) {
  Store store = scratch();
  const Entry entry = entry_with_line(0);
  store.put(entry);
  Advice advice{entry.outcome.repository, 100, 1, entry.outcome.lane.name, test::night_start(1), "unknown"};
  EXPECT_TRUE(store.log_advice(advice));
  advice.given = test::night_start(2);
  EXPECT_FALSE(store.log_advice(advice));
  advice.verdict = Verdict::transient;
  EXPECT_TRUE(store.log_advice(advice));
  ASSERT_EQ(store.advice({}).size(), 2U);
  EXPECT_EQ(store.advice({}).front().given, test::night_start(1));
}

TEST_F(HistoryFile, KnowsEachRepositorysLastSweep) {
  Store store = scratch();
  store.mark_swept("a/b", test::night_start(1));
  store.mark_swept("a/b", test::night_start(3));
  EXPECT_EQ(store.last_sweep("A/B", test::night_start(2)), test::night_start(1));
  EXPECT_EQ(store.last_sweep("a/b", test::night_start(0)), std::nullopt);
  EXPECT_EQ(store.last_sweep("a/c", test::night_start(9)), std::nullopt);
}

TEST_F(HistoryFile, PruningDropsOldRuns) {
  Store store = open();
  store.put(entry_with_line(0));
  store.put(entry_with_line(5));
  store.prune(test::night_start(3));
  EXPECT_THAT(store.outcomes({}), testing::ElementsAre(entry_with_line(5).outcome));
  EXPECT_FALSE(store.evidence(entry_with_line(0).outcome));
}

TEST_F(HistoryFile, APrivateCopyReadsItAndNeverWritesIt) {
  open(Access::private_copy).put(entry_with_line(0));
  EXPECT_FALSE(fs::exists(m_path));
  open().put(entry_with_line(0));
  const std::string bytes = read_file(m_path);
  Store copy = open(Access::private_copy);
  copy.put(entry_with_line(1));
  EXPECT_EQ(copy.outcomes({}).size(), 2U);
  EXPECT_FALSE(copy.is_lasting());
  EXPECT_EQ(read_file(m_path), bytes);
}

TEST_F(HistoryFile, SearchFindsLinesOfLogsAndOfEvents) {
  Store store = scratch();
  Entry with_event = entry_with_line(1);
  with_event.evidence->cluster.events.push_back({.at = {"events.log", 3, "NCCL WARN peer gone"}});
  for (const Entry& entry : {entry_with_line(0, "NCCL WARN timeout"), with_event, entry_with_line(2)}) {
    store.put(entry);
  }
  const auto found = search(store, store.outcomes({}), Regex("NCCL W"));
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].first, (Citation{"decode.log", 7, "NCCL WARN timeout"}));
  EXPECT_EQ(found[1].first.file, "events.log");
}

}  // namespace
}  // namespace rca::history
