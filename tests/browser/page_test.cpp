#include "browser/browser.hpp"
#include "helpers/composed_lanes.hpp"
#include "helpers/composed_result.hpp"
#include "report/night_report.hpp"
#include "report/run_report.hpp"
#include "report/trend_report.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace rca::test {
namespace {

using testing::IsEmpty;

std::string trend_page(const std::string& words = "") {
  std::vector lanes = {composed_lane(green_month() + "PPPPFFF", "chat" + words),
                       composed_lane("PrPPGPP", "embed", "ocp"), composed_lane(green_month(), "rank", "cks")};
  lanes[0].runs.back().attempts[0].summary += words;
  lanes[0].runs.back().attempts[0].url += words;
  return report::render_trend(week_of(std::move(lanes)), document::Format::html, {});
}

std::string run_page(const std::string& words = "") {
  return report::render_run({composed_result(words)}, document::Format::html, {.verbose = true, .explain = true});
}

class Page : public testing::Test {
 protected:
  static void SetUpTestSuite() { m_browser = std::make_unique<Browser>(find_chromium()); }
  static void TearDownTestSuite() { m_browser.reset(); }

  static Json ask(const std::string& expression) { return m_browser->evaluate(expression); }
  static Json visible(const std::string& selector) {
    return ask("[...document.querySelectorAll('" + selector +
               "')].filter(e => e.checkVisibility()).map(e => e.textContent)");
  }

  static inline std::unique_ptr<Browser> m_browser;
};

TEST_F(Page, TheFilterNarrowsRowsAndCards) {
  m_browser->open(trend_page());
  EXPECT_EQ(visible(".grid tbody th"), Json({"chat-gke", "embed-ocp"}));
  m_browser->press("/");
  m_browser->type("OCP embed");
  EXPECT_EQ(visible(".grid tbody th"), Json({"embed-ocp"}));
  EXPECT_EQ(visible(".card").size(), 1);
  m_browser->type(" nothing");
  EXPECT_THAT(visible("tbody tr, .card"), IsEmpty());
  EXPECT_THAT(ask("document.getElementById('matches').value").get<std::string>(), testing::StartsWith("0 of"));
}

TEST_F(Page, TheNightsFilterKeepsADiagnosisWhole) {
  const trends::Night night{.incidents = {{.id = "bad-flag:1", .category = "crash.config", .members = {0}}}};
  m_browser->open(report::render_night(night, {composed_result()}, document::Format::html, {}));
  m_browser->press("/");
  m_browser->type("crash.config");
  EXPECT_EQ(visible(".card, details[id]").size(), 2);
  EXPECT_EQ(ask("document.querySelectorAll('details[id] [hidden]').length"), 0);
  EXPECT_EQ(visible(".card .commands code"), Json(composed_result().diagnosis.cause->commands));
}

TEST_F(Page, ArrowKeysReachACellThatLeadsToItsDiagnosisAndRun) {
  m_browser->open(trend_page());
  EXPECT_EQ(visible(R"(.dot[tabindex="0"])").size(), 1);
  ask("document.querySelector('a.dot').focus()");
  m_browser->press("ArrowDown");
  m_browser->press("ArrowRight");
  EXPECT_EQ(ask("document.activeElement.ariaLabel"), "embed-ocp, Dec 19: passed on a retry (scheduling.gpu)");
  ask("new Promise(done => { addEventListener('hashchange', () => done(1)); document.activeElement.click(); })");
  EXPECT_THAT(visible(":target").dump(), testing::HasSubstr("Insufficient nvidia.com/gpu"));
  EXPECT_THAT(ask("document.querySelector(':target a').href").get<std::string>(), testing::HasSubstr("/actions/runs/"));
}

TEST_F(Page, HostileTextStaysTextAndNothingIsRequested) {
  for (const std::string& page : {run_page(k_hostile_text), trend_page(k_hostile_text)}) {
    m_browser->open(page);
    EXPECT_EQ(ask("document.querySelector('main').textContent.includes(`<script>document.title='owned'</script>`)"),
              true);
    EXPECT_EQ(ask("document.querySelectorAll('script, img, [onerror]').length"), 1);
    EXPECT_EQ(ask("[...document.links].every(a => /^(#|https:)/.test(a.getAttribute('href')))"), true);
    EXPECT_THAT(m_browser->requests(), testing::ElementsAre(testing::StartsWith("file://")));
    EXPECT_THAT(m_browser->complaints(), IsEmpty());
  }
}

TEST_F(Page, ItsPolicyWouldStopAScriptThatGotIn) {
  m_browser->open(replace_all(run_page(), "<main>", "<main><script>document.title = 'owned'</script>"));
  EXPECT_NE(ask("document.title"), "owned");
  EXPECT_THAT(m_browser->complaints(), testing::Contains(testing::HasSubstr("Content Security Policy")));
}

TEST_F(Page, FitsAPhoneAndFollowsItsDarkMode) {
  m_browser->open(run_page());
  const std::string background = "getComputedStyle(document.body).backgroundColor";
  const Json light = ask(background);
  m_browser->call("Emulation.setDeviceMetricsOverride",
                  {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", false}});
  m_browser->call("Emulation.setEmulatedMedia",
                  Json::parse(R"({"features": [{"name": "prefers-color-scheme", "value": "dark"}]})"));
  for (const std::string& page : {run_page(std::string(200, 'w')), trend_page()}) {
    m_browser->open(page);
    ask("document.querySelectorAll('details').forEach(fold => fold.open = true)");
    EXPECT_LE(ask("document.documentElement.scrollWidth"), 360);
    EXPECT_NE(ask(background), light);
  }
}

}  // namespace
}  // namespace rca::test

int main(int argc, char** argv) {
  constexpr int k_skipped = 77;
  if (rca::test::find_chromium().empty()) {
    std::puts("skipped: chromium is not installed");
    return k_skipped;
  }
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
