#include "act/issue_text.hpp"

#include "document/document.hpp"
#include "helpers/composed_result.hpp"
#include "support/error.hpp"
#include "support/subprocess.hpp"

#include <gmock/gmock.h>

namespace rca::act {
namespace {

using testing::HasSubstr;

app::Assessment incident_of(const std::string& words, std::size_t lanes = 1) {
  app::Assessment found{std::vector(lanes, test::composed_result(words))};
  trends::Incident& incident = found.night.incidents.emplace_back(
      trends::Incident{.id = "bad-flag:1", .fingerprint = "bad-flag:1", .category = "crash.config"});
  while (incident.members.size() < lanes) {
    incident.members.push_back(incident.members.size());
  }
  return found;
}

TEST(Marker, SurvivesAnyTextAndStaysOneInertComment) {
  const Marker marker{"--> " + test::k_hostile_text, true, {{"a/b", "---> @team", Time{Seconds{60}}, 1LL << 40, 2}}};
  const std::string line = write_marker(marker);
  EXPECT_EQ(read_marker(line + "The rest"), marker);
  EXPECT_TRUE(Regex(R"(^<!-- [^<>@#\n]* -->\n$)").found_in(line)) << line;
}

TEST(Marker, IsNotReadFromElsewhereOrWhenDamaged) {
  const std::string line = write_marker({"cause"});
  for (const std::string& body : {" " + line, "\n" + line, line.substr(0, 25), write_marker({}), std::string(),
                                  std::string("<!-- nightly-rca [1] -->")}) {
    EXPECT_FALSE(read_marker(body)) << body;
  }
}

TEST(IssueText, ATitleIsOneShortLineThatMentionsNobody) {
  const app::Assessment found = incident_of("@team #12\nGH-7 " + std::string(500, 'x'));
  const std::string title = issue_title(found.night.incidents[0], found);
  EXPECT_THAT(title, HasSubstr("crash.config"));
  EXPECT_THAT(title, HasSubstr("team"));
  EXPECT_EQ(title.find_first_of("@#\n"), std::string::npos) << title;
  EXPECT_LE(title.size(), 256U);
}

TEST(IssueText, QuotedTextMentionsNobodyByGitHubsOwnParser) {
  try {
    run_process({{"cmark-gfm", "--version"}});
  } catch (const Error&) {
    GTEST_SKIP() << "cmark-gfm is not installed";
  }
  const app::Assessment found = incident_of(test::k_hostile_text);
  const Marker marker{"id @everyone", false, {{"a/b", test::k_hostile_text}}};
  const std::string body = incident_body(marker, found.night.incidents[0], found);
  const TempDir folder;
  for (const std::string& text : {body, cleared_body(marker, body, {{.run_id = 1}}, {})}) {
    write_file(folder.path() / "issue.md", text);
    const std::string html =
        run_process({{"cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", folder.path() / "issue.md"}}).output;
    const std::string prose = Regex("(?s)<code.*?</code>").replace_all(html.substr(html.find('\n')), " ");
    EXPECT_THAT(html, HasSubstr("@everyone"));
    EXPECT_FALSE(Regex(R"(@\w|#\d|GH-\d|<script|<img)").found_in(prose)) << prose;
  }
}

TEST(IssueText, AHugeIncidentFitsAndKeepsItsMarkerAndQuote) {
  const app::Assessment found = incident_of(std::string(300, 'x'), 400);
  const Marker marker{"cause", false, std::vector(400, MarkedLane{"acme/serve", std::string(100, 'l')})};
  const std::string body = incident_body(marker, found.night.incidents[0], found);
  for (const std::string& text : {body, cleared_body(marker, body, std::vector<Outcome>(400), {"retired"})}) {
    EXPECT_LE(text.size(), document::k_issue_bytes);
    EXPECT_EQ(read_marker(text).value_or(Marker{}).id, "cause");
    EXPECT_THAT(text, HasSubstr("unrecognized arguments"));
  }
}

}  // namespace
}  // namespace rca::act
