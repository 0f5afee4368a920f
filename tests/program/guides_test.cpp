#include "helpers/paths.hpp"
#include "helpers/program.hpp"
#include "support/json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace rca::test {
namespace {

struct GuideRow {
  std::string problem;
  std::string category;
  std::string signature;
  std::string note;  ///< a bucket, or that it is no failure
};

std::vector<GuideRow> rows_of_guides_page() {
  const std::string page = replace_all(read_file(source_path("docs/guides.md")), "\\|", "");
  std::vector<GuideRow> rows;
  for (const std::string_view line : split(page, '\n')) {
    Strings cells;
    for (const std::string_view cell : split(line, '|')) {
      cells.emplace_back(trim(cell));
    }
    if (cells.size() == 7 && cells[3].starts_with('`')) {
      rows.push_back({cells[1], replace_all(cells[3], "`", ""), replace_all(cells[4], "`", ""), cells[5]});
    }
  }
  return rows;
}

std::map<std::string, std::string> evidence_by_problem() {
  std::map<std::string, std::string> evidence;
  for (const fs::directory_entry& file : fs::directory_iterator(source_path("tests/guides"))) {
    const std::string text = read_file(file.path());
    for (std::string_view rest = after(text, "\n#### "); !rest.empty(); rest = after(rest, "\n#### ")) {
      evidence.emplace(before(rest, "\n"), before(after(rest, "\n"), "\n#### "));
    }
  }
  return evidence;
}

Json result_of_piping(const std::string& evidence, const std::string& now = "2026-04-01T00:00:00Z") {
  Program program;
  program.set("NIGHTLY_RCA_NOW", now);
  std::ofstream(program.folder() / "input") << evidence;
  const ProcessResult done = program.run({"-", "--format", "json"}, program.folder() / "input");
  EXPECT_EQ(done.exit_code, 0) << done.errors;
  return parse_json(done.output).at("results").at(0);
}

Json result_of_sample(const std::string& name) {
  return parse_json(Program().run({source_path("sample-runs") / name, "--format", "json"}).output).at("results").at(0);
}

TEST(GuidesPage, HasOneRowForEachPieceOfEvidence) {
  Strings problems;
  std::ranges::transform(rows_of_guides_page(), std::back_inserter(problems), &GuideRow::problem);
  Strings composed;
  for (const auto& evidence : evidence_by_problem()) {
    composed.push_back(evidence.first);
  }
  ASSERT_THAT(problems, testing::Not(testing::IsEmpty()));
  EXPECT_THAT(problems, testing::UnorderedElementsAreArray(composed));
}

TEST(GuidesPage, EachRowIsWhatItsEvidenceGives) {
  const auto evidence = evidence_by_problem();
  for (const GuideRow& row : rows_of_guides_page()) {
    SCOPED_TRACE(row.problem);
    const Json result = result_of_piping(evidence.at(row.problem));
    const bool is_failure = row.note != "expected" && row.note != "no failure by itself";
    EXPECT_EQ(result["status"], is_failure ? "failed" : "clean");
    const Json& finding = is_failure || result["other_findings"].empty() ? result : result["other_findings"][0];
    EXPECT_EQ(finding["category"], row.category);
    EXPECT_EQ(finding["signature"], row.signature);
    EXPECT_FALSE(finding["commands"].empty());
    EXPECT_FALSE(finding["evidence"].empty());
    EXPECT_THAT(json_string(finding, "summary") + json_string(finding, "action"),
                testing::Not(testing::HasSubstr("(unknown ")));
    if (!is_failure) {
      EXPECT_EQ(finding.value("expected", false), row.note == "expected");
    } else if (!row.note.empty()) {
      EXPECT_EQ(result["bucket"], row.note);
    }
  }
}

TEST(GuidesPage, AnObjectThatWasJustCreatedIsNoFailure) {
  const Json result = result_of_piping(evidence_by_problem().at("Nothing has acted on it"), "2026-03-11T06:00:05Z");
  EXPECT_EQ(result["status"], "clean");
  EXPECT_EQ(result["other_findings"].at(0)["signature"], "resource-just-created");
}

TEST(GuidesPage, ReachesDynamosTenBuckets) {
  Strings buckets;
  for (const GuideRow& row : rows_of_guides_page()) {
    add_once(buckets, contains(row.note, "/") ? row.note : "");
  }
  EXPECT_THAT(buckets, testing::UnorderedElementsAre("cluster/platform", "namespace/secret", "model cache/PVC/download",
                                                     "image pull/runtime image", "GPU scheduling/resources",
                                                     "operator/DynamoGraphDeployment reconciliation", "frontend/router",
                                                     "worker/backend", "endpoint/API", "benchmark/perf job"));
}

// Written out, so that regenerating the reports can't approve a wrong diagnosis.
TEST(GuideSamples, NameTheCulprit) {
  const Json expected = parse_json(R"({
    "dynamo-download-refused":      ["model.auth", "model-download-x7k2q", 1],
    "aiperf-oom-on-pressured-node": ["cluster.node", "aiperf-chat-load-workers-0-0-x7k2q", 0],
    "aiperf-high-error-rate":       ["benchmark.errors", null, 0],
    "nvcre-ssh-refused":            ["crash.permission", "all-reduce-node-0-0-x7k2q", 1],
    "kueue-borrowing-limit":        ["admission.quota", null, 0],
    "kueue-ray-cluster-queued":     [null, null, 0]
  })");
  for (const auto& sample : expected.items()) {
    const Json result = result_of_sample(sample.key());
    EXPECT_EQ(Json::array({result["category"], result["pod"], result["victims"].size()}), sample.value())
        << sample.key();
  }
}

TEST(GuideSamples, DynamosBundleGivesTheWholeOutputContract) {
  const Json result = result_of_sample("dynamo-download-refused");
  EXPECT_EQ(result["bucket"], "namespace/secret");
  EXPECT_THAT(json_string(result["evidence"].at(0), "file"), testing::StartsWith("logs_container_model-download"));
  for (const char* part : {"checked", "summary", "commands", "ruled_out"}) {
    EXPECT_FALSE(result[part].empty()) << part;
  }
  EXPECT_EQ(result["safe_to_continue"], false);
}

TEST(GuideSamples, AIPerfsBundleGivesTheSummaryCounts) {
  EXPECT_EQ(result_of_sample("aiperf-oom-on-pressured-node")["counts"], parse_json(R"(
    {"pods": 3, "running": 3, "with_problems": 2, "warning_events": 2, "nodes_under_pressure": ["gpu-1"]})"));
}

}  // namespace
}  // namespace rca::test
