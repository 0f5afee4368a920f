#include "changes/new_lines.hpp"

#include "model/line_shape.hpp"
#include "redaction/redactor.hpp"
#include "signatures/built_in.hpp"

#include <gmock/gmock.h>

namespace rca::changes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Excerpt digest_of(const Strings& lines) {
  Excerpt digest;
  for (const std::string& line : lines) {
    digest.lines.push_back({std::ssize(digest.lines) + 1, Redactor{}.clean(line)});
    digest.shapes.push_back(line_shape(line));
  }
  std::ranges::sort(digest.shapes);
  return digest;
}

Strings texts_of(const std::vector<Citation>& lines) {
  Strings texts;
  for (const Citation& line : lines) {
    texts.push_back(line.text);
  }
  return texts;
}

class NewLinesTest : public testing::Test {
 protected:
  void passed_with(const Strings& lines, const std::string& pod = "decode-7d9f8b6c54-bcdfg") {
    Excerpt digest = digest_of(lines);
    digest.lines.clear();  // as if they stood in the middle of a long log
    m_passes.push_back(
        {.steps = {{.name = "Test", .conclusion = "success", .file = "1.txt", .output = digest_of({"go"})}},
         .logs = {{.file = pod + ".log", .pod = pod, .excerpt = digest}}});
  }
  NewLines failing_with(const Strings& lines, const Strings& step_lines = {"gave up"}) {
    static const signatures::Catalogue k_catalogue = signatures::load_catalogue({});
    m_failure.logs = {{.file = "decode.log", .pod = m_pod, .excerpt = digest_of(lines)}};
    m_failure.steps = {{.name = "Test", .file = "2.txt", .output = digest_of(step_lines)}};
    return find_new_lines(m_failure, m_diagnosis, Baseline(m_passes), k_catalogue);
  }

  const std::string m_pod = "decode-5c4b6d7f98-x2k7q";
  std::vector<Evidence> m_passes;
  Evidence m_failure;
  Diagnosis m_diagnosis{.failed_step = "Test",
                        .cause = Finding{.category = "unknown", .is_bare_symptom = true, .pod = m_pod}};
};

TEST_F(NewLinesTest, ALineThatAnyRecentPassPrintedIsNotNew) {
  passed_with({"12:00:01 loaded 3 shards"});
  passed_with({"ERROR report failed after 2 tries"});
  const NewLines found =
      failing_with({"13:10:09 loaded 8 shards", "rotor parked", "ERROR report failed after 5 tries"});
  EXPECT_THAT(found.lines, ElementsAre(Citation{"decode.log", 2, "rotor parked"}));
  EXPECT_THAT(found.gaps, IsEmpty());
}

TEST_F(NewLinesTest, ErrorsComeBeforePlainLinesAndLaterBeforeEarlier) {
  passed_with({"start"});
  EXPECT_THAT(texts_of(failing_with({"one", "ledger refused 1", "ledger refused 2", "two",
                                     "=====", "  File \"error.py\", line 3, in run"})
                           .lines),
              ElementsAre("ledger refused 1", "two", "one", HasSubstr("error.py")));
}

TEST_F(NewLinesTest, FindsALineThatOnlyTheLatestShapesKept) {
  passed_with({"start"});
  failing_with({"start", "rotor parked"});
  Excerpt& digest = m_failure.logs[0].excerpt;
  digest.latest_shapes = digest.lines;
  digest.lines.pop_back();
  EXPECT_THAT(
      texts_of(find_new_lines(m_failure, m_diagnosis, Baseline(m_passes), signatures::load_catalogue({})).lines),
      ElementsAre("rotor parked"));
}

TEST_F(NewLinesTest, RedactionMakesNoLineNew) {
  const std::string line = "login with ghp_" + std::string(35, 'x') + "1 done";
  passed_with({line});
  EXPECT_THAT(failing_with({line}).lines, IsEmpty());
}

TEST_F(NewLinesTest, WithoutThatPodInAPassNothingIsCalledNew) {
  passed_with({"start"}, "router-7d9f8b6c54-bcdfg");
  const NewLines found = failing_with({"rotor parked"});
  EXPECT_THAT(found.lines, IsEmpty());
  EXPECT_THAT(found.gaps, ElementsAre(HasSubstr("No recent pass has the output of pod " + m_pod)));
}

TEST_F(NewLinesTest, WithoutACulpritTheStepAndEveryPodAreSearched) {
  passed_with({"start"});
  m_diagnosis.cause->pod = "";
  EXPECT_THAT(
      texts_of(failing_with({"rotor parked"}, {"go", "probe refused", "##[error]Process completed with exit code 1."})
                   .lines),
      ElementsAre("probe refused", "rotor parked"));
}

TEST_F(NewLinesTest, AnUnknownFailureGetsALeadAndKeepsItsCategory) {
  passed_with({"ERROR report failed"});
  Finding cause{.category = "unknown",
                .fingerprint = "unknown:1",
                .is_bare_symptom = true,
                .evidence = {{"a", 1, "ERROR report failed"}, {"b", 1, "gave up"}}};
  cause = with_ordered_evidence(cause, {{"a", 2, "rotor parked"}}, Baseline(m_passes));
  EXPECT_THAT(texts_of(cause.evidence), ElementsAre("rotor parked", "gave up", "ERROR report failed"));
  EXPECT_THAT(cause.action, HasSubstr("never printed: \"rotor parked\""));
  EXPECT_EQ(cause.category, "unknown");
  EXPECT_EQ(cause.fingerprint, "unknown:1");
}

TEST_F(NewLinesTest, AHangGetsItsLeadAfterTheLineThatItRestsOn) {
  passed_with({"loading weights"});
  Finding cause{.category = "model.loading-timeout",
                .fingerprint = "loading",
                .evidence = {{"a", 1, "loading weights"}, {"b", 1, "gave up"}}};
  cause = with_ordered_evidence(cause, {{"a", 2, "rotor parked"}}, Baseline(m_passes));
  EXPECT_THAT(texts_of(cause.evidence), ElementsAre("loading weights", "rotor parked", "gave up"));
}

TEST_F(NewLinesTest, AKnownCauseKeepsItsFirstLineAndItsAction) {
  passed_with({"usual one", "usual two"});
  Finding cause{.category = "crash.config",
                .prior = Verdict::deterministic,
                .fingerprint = "flag:1",
                .action = "Fix it.",
                .evidence = {{"a", 1, "usual one"}, {"a", 2, "usual two"}, {"a", 3, "fresh"}}};
  cause = with_ordered_evidence(cause, {{"a", 9, "rotor parked"}}, Baseline(m_passes));
  EXPECT_THAT(texts_of(cause.evidence), ElementsAre("usual one", "fresh", "usual two"));
  EXPECT_EQ(cause.action, "Fix it.");
}

}  // namespace
}  // namespace rca::changes
