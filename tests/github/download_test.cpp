#include "github/download.hpp"

#include "fixture.hpp"
#include "input/sources.hpp"

namespace rca::github {
namespace {

bool is_worth_another_try(const Download& download) {
  return std::ranges::any_of(download.gaps(), [](const Gap& gap) { return gap.kind == GapKind::unfetched; });
}

class DownloadTest : public GitHubTest {
 protected:
  Download download(int attempt = 0) {
    return download_attempt(m_client, m_client.attempt(k_repository, 7, attempt), m_plan);
  }

  void serve(const std::vector<test::ServedArtifact>& artifacts) {
    m_failed.artifacts = artifacts;
    m_github.add(m_failed);
  }

  static std::string text_in(const input::Bundle& bundle, const std::string& name) {
    std::string text;
    bundle.read_each({name}, 1, [&](std::size_t, input::ByteSource& source) { text = read_up_to(source, 1000); });
    return text;
  }

  DownloadPlan m_plan{.job_logs = {701}, .artifacts = {"*log*"}};
  TempDir m_scratch;
};

TEST_F(DownloadTest, GivesARunFoldersNamesInFiveRequests) {
  m_failed.artifacts.push_back({"acme~serve~X1.dockerbuild", {{"record", "x"}}});
  m_github.add(m_failed);
  const Download got = download();
  EXPECT_THAT(got.bundle().names(), ElementsAre("jobs.json", "logs/701.txt", "pod-logs/a.log", "run.json"));
  EXPECT_EQ(text_in(got.bundle(), "pod-logs/a.log"), "first attempt\n");
  EXPECT_THAT(got.bundle().gaps(), IsEmpty());
  EXPECT_EQ(m_github.count_requests(), 5);
}

TEST_F(DownloadTest, GivesEachAttemptItsOwnArtifacts) {
  test::ServedAttempt second = make_attempt(7, "nightly", m_night + 1h, "failure", 2);
  second.artifacts = {{"pod-logs", {{"a.log", "second attempt\n"}}}};
  m_github.add(second);
  m_github.add(make_attempt(7, "nightly", m_night + 2h, "failure", 3));
  m_plan.job_logs.clear();
  EXPECT_EQ(text_in(download(1).bundle(), "pod-logs/a.log"), "first attempt\n");
  EXPECT_EQ(text_in(download(2).bundle(), "pod-logs/a.log"), "second attempt\n");
  EXPECT_THAT(download(3).bundle().names(), ElementsAre("jobs.json", "run.json"));
}

TEST_F(DownloadTest, ACarriedOverJobBringsNoOldArtifactIntoARerun) {
  test::ServedAttempt rerun = make_attempt(7, "nightly", m_night + 1h, "failure", 2);
  rerun.jobs.push_back(m_failed.jobs[0]);
  m_github.add(rerun);
  const Download got = download();
  EXPECT_THAT(got.bundle().names(), ElementsAre("jobs.json", "logs/701.txt", "run.json"));
  EXPECT_THAT(sentences_of(got.bundle().gaps()), ElementsAre(HasSubstr("did not run again")));
}

TEST_F(DownloadTest, TakesTheNewestArtifactOfAName) {
  const std::vector<Artifact> all{{.id = 4, .name = "twice", .created = m_night + 2min},
                                  {.id = 3, .name = "twice", .created = m_night + 1min}};
  EXPECT_THAT(artifacts_of_attempt(all, m_failed.run, {}), ElementsAre(testing::Field(&Artifact::id, 4)));
}

TEST_F(DownloadTest, WhatExpiredIsAFinalGapAndAnnotationsStandIn) {
  m_github.set_now(m_night + std::chrono::days(91));
  const Download got = download();
  EXPECT_THAT(sentences_of(got.bundle().gaps()),
              ElementsAre("the log of job 701 (nightly / e2e) has expired", "the artifact pod-logs has expired"));
  EXPECT_FALSE(is_worth_another_try(got));
  EXPECT_THAT(text_in(got.bundle(), "annotations/701.json"), HasSubstr("shutdown signal"));
  EXPECT_EQ(m_github.count_requests("/jobs/701/logs"), 1);
  EXPECT_EQ(m_github.count_requests("/zip"), 0);
}

TEST_F(DownloadTest, AMissingLogIsFinalOnlyOnceTheJobHasEnded) {
  m_failed.jobs[0].log.reset();
  m_github.add(m_failed);
  EXPECT_THAT(sentences_of(download().bundle().gaps()), ElementsAre(HasSubstr("is missing")));
  EXPECT_FALSE(is_worth_another_try(download()));
  m_failed.jobs[0].job.status = "in_progress";
  m_github.add(m_failed);
  EXPECT_TRUE(is_worth_another_try(download()));
}

TEST_F(DownloadTest, TheNetworkAndTheBudgetArePassingGaps) {
  m_github.inject(Fault::cut_download, k_always, "/artifacts/");
  const Download cut = download();
  EXPECT_TRUE(is_worth_another_try(cut));
  EXPECT_THAT(sentences_of(cut.bundle().gaps()),
              ElementsAre(AllOf(HasSubstr("pod-logs"), Not(HasSubstr("signature")))));
  EXPECT_THAT(cut.bundle().names(), ElementsAre("jobs.json", "logs/701.txt", "run.json"));

  m_client.transport().set_longest_wait(0s);
  m_github.set_budget(3);
  const Download starved = download();
  EXPECT_TRUE(is_worth_another_try(starved));
  EXPECT_THAT(sentences_of(starved.bundle().gaps()), testing::Each(HasSubstr("budget of GitHub requests is spent")));
}

TEST_F(DownloadTest, AnUnlistableSetOfArtifactsIsAGap) {
  m_github.inject(Fault::server_error, k_always, "/artifacts");
  const Download got = download();
  EXPECT_TRUE(is_worth_another_try(got));
  EXPECT_EQ(text_in(got.bundle(), "logs/701.txt"), m_failed.jobs[0].log);
}

TEST_F(DownloadTest, AWrongDigestIsAPassingGapAndNothingOfItIsRead) {
  m_github.inject(Fault::bad_digest);
  const Download got = download();
  EXPECT_THAT(sentences_of(got.bundle().gaps()), ElementsAre(HasSubstr("pod-logs does not match the SHA-256 digest")));
  EXPECT_THAT(got.bundle().names(), ElementsAre("jobs.json", "logs/701.txt", "run.json"));
  EXPECT_TRUE(is_worth_another_try(got));
  EXPECT_EQ(m_github.count_requests("/zip"), 2);
}

TEST_F(DownloadTest, AProxysAnswerIsNeitherALogNorAnArtifactWithoutADigest) {
  serve({{.name = "old-logs", .files = {{"a.log", "x"}}, .has_digest = false}});
  for (const std::string& page : Strings{"\n<!DOCTYPE html>" + std::string(2000, ' '), R"({"error": "blocked"})",
                                         "Access denied", "", "PK\x03\x04 and no more"}) {
    for (const auto& [path, name] : {std::pair{"/zip", "old-logs/"}, {"/701/logs", "logs/"}}) {
      m_github.clear_faults();
      m_github.script(path, {200, page}, k_always);
      const Download got = download();
      EXPECT_TRUE(is_worth_another_try(got)) << path << page;
      EXPECT_THAT(got.bundle().names(), testing::Each(Not(testing::StartsWith(name)))) << page;
    }
  }
}

TEST_F(DownloadTest, OneBadAnswerIsMadeUpForAtOnce) {
  m_github.script("/701/logs", {200, "<html>Sign in</html>"});
  const Download got = download();
  EXPECT_THAT(got.bundle().gaps(), IsEmpty());
  EXPECT_EQ(text_in(got.bundle(), "logs/701.txt"), m_failed.jobs[0].log);
}

TEST_F(DownloadTest, NamesASkippedArtifactOnlyIfItCameFromAFailedJobsTime) {
  Attempt attempt = m_client.attempt(k_repository, 7);
  attempt.job_list.jobs[0].started = m_night + 5min;
  attempt.artifacts = {{.id = 1, .name = "wheels", .created = m_night + 1min},
                       {.id = 2, .name = "e2e output", .created = m_night + 6min}};
  const Download got = download_attempt(m_client, attempt, m_plan);
  EXPECT_THAT(sentences_of(got.bundle().gaps()),
              ElementsAre(AllOf(HasSubstr("--name 'e2e output'"), Not(HasSubstr("wheels")))));
  EXPECT_FALSE(is_worth_another_try(got));
  attempt.job_list.jobs[0].conclusion = "success";
  EXPECT_THAT(download_attempt(m_client, attempt, m_plan).bundle().gaps(), IsEmpty());
}

TEST_F(DownloadTest, TakesUnzippedUndigestedAndDamagedArtifacts) {
  serve({{.name = "one.log", .bytes = "not zipped\n"},
         {.name = "old-logs", .files = {{"a.log", "x"}}, .has_digest = false},
         {.name = "cut-logs", .bytes = "PK\x03\x04"}});
  const Download got = download();
  EXPECT_EQ(text_in(got.bundle(), "one.log/one.log"), "not zipped\n");
  EXPECT_EQ(text_in(got.bundle(), "old-logs/a.log"), "x");
  EXPECT_THAT(sentences_of(got.bundle().gaps()),
              ElementsAre(HasSubstr("cannot read the artifact cut-logs: the zip is cut short")));
}

TEST_F(DownloadTest, NamesTheLimitOnDownloads) {
  m_plan.limits.download_bytes = 5;
  const Download got = download();
  EXPECT_THAT(sentences_of(got.bundle().gaps()),
              ElementsAre(HasSubstr("limits.download_bytes"), HasSubstr("limits.download_bytes")));
  EXPECT_FALSE(is_worth_another_try(got));
}

TEST_F(DownloadTest, FetchesAnnotationsAfterwardsOnce) {
  Download got = download();
  EXPECT_TRUE(got.add_annotations(m_client, {701}));
  EXPECT_FALSE(got.add_annotations(m_client, {701}));
  EXPECT_THAT(text_in(got.bundle(), "annotations/701.json"), HasSubstr("shutdown signal"));
  EXPECT_EQ(m_github.count_requests("/annotations"), 1);
}

TEST_F(DownloadTest, ASavedFolderGivesTheSameNames) {
  serve({{"pod-logs", {{"a.log", "a"}, {"dump.tgz", test::pack(test::Packing::tar_gz, {{"b.log", "b"}})}}}});
  const Download got = download();
  for (const fs::path& folder : {m_scratch.path(), m_scratch.path() / "new/deep/"}) {
    EXPECT_THAT(got.save(folder), IsEmpty());
    input::Bundle saved;
    saved.add(folder);
    EXPECT_EQ(saved.names(), got.bundle().names());
    EXPECT_THROW(got.save(folder), UsageError);
  }
}

TEST_F(DownloadTest, SavesNothingOutsideTheFolderOrOverItsOwnFiles) {
  m_plan.artifacts = {"*"};
  serve({{"..", {{"up", "x"}}},
         {"run.json", {{"a", "x"}}},
         {"logs", {{"701.txt", "forged"}, {"../../up", "x"}, {"a", "x"}, {"a/b", "x"}, {std::string(300, 'n'), "x"}}}});
  const fs::path folder = m_scratch.path() / "run";
  EXPECT_THAT(download().save(folder), ElementsAre(HasSubstr("a second file"), HasSubstr("leads out"),
                                                   HasSubstr("a/b: not saved"), HasSubstr("nnn: not saved")));
  EXPECT_EQ(std::vector<fs::path>(fs::directory_iterator(m_scratch.path()), {}), std::vector{folder});
  EXPECT_EQ(read_file(folder / "logs/701.txt"), m_failed.jobs[0].log);
  EXPECT_THAT(read_file(folder / "run.json"), HasSubstr("\"id\": 7"));
  EXPECT_THAT(read_file(folder / "gaps.json"), HasSubstr("leads out"));
}

}  // namespace
}  // namespace rca::github
