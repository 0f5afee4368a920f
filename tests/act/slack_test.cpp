#include "act/slack.hpp"

#include "loopback/slack_hook.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rca::act {
namespace {

using testing::HasSubstr;
using testing::SizeIs;
using testing::ThrowsMessage;

TEST(SlackMessage, LogTextIsEscapedPlainText) {
  const std::string text = "<!channel> <@U1> <https://x.test|a> *b* & c";
  const std::string escaped = "&lt;!channel&gt; &lt;@U1&gt; &lt;https://x.test|a&gt; *b* &amp; c";
  const Json message = parse_json(slack_payload({text, text, {{text, "", {"“" + text}}}}));
  EXPECT_EQ(message["text"], escaped);
  EXPECT_EQ(message["mrkdwn"], false);
  EXPECT_EQ(message["blocks"][2]["text"]["text"], escaped + "\n“" + escaped);
  EXPECT_EQ(message.dump().find_first_of("<>"), std::string::npos);
  EXPECT_FALSE(contains(message["blocks"].dump(), "mrkdwn"));
}

TEST(SlackMessage, AnAddressCannotLeaveItsLink) {
  for (const char* url : {"https://x.test/a|b> <!here", "https://x.test/a><!here>", "!here", "javascript:x"}) {
    const std::string payload = slack_payload({"Headline", "a/b", {{"Title", url}}});
    EXPECT_FALSE(Regex(R"(<!|a\|b|javascript)").found_in(payload)) << payload;
  }
}

TEST(SlackMessage, StaysWithinTheLimitsAndCountsWhatIsLeftOut) {
  for (const std::string unit : {"x", "&", "<", "é", "\"", "x&"}) {
    for (const std::size_t length : {1, 139, 601, 5000}) {
      const std::string text = join(Strings(length, unit), "");
      const Notice::Item item{text, "https://x.test/1", {"a" + text, "b" + text, "c" + text, "d" + text}};
      const Json blocks = parse_json(slack_payload({text, text, std::vector(60, item)}))["blocks"];
      EXPECT_LE(blocks.size(), 50U);
      EXPECT_LE(dump_json(blocks).size(), 12'000U);
      EXPECT_LE(json_string(blocks[0], "text.text").size(), 150U);
      int shown = 0;
      for (const Json& block : blocks) {
        const std::string words = json_string(block, "text.text");
        shown += block["type"] == "section" ? 1 : 0;
        EXPECT_LE(words.size(), 3000U);
        EXPECT_FALSE(contains(Regex("&(amp|lt|gt);").replace_all(words, ""), "&")) << "a cut entity in " << words;
      }
      EXPECT_GT(shown, 0);
      EXPECT_THAT(blocks.back().dump(), HasSubstr("And " + std::to_string(60 - shown) + " more"));
    }
  }
}

TEST(SlackPost, WaitsOutARateLimitAFewTimes) {
  test::SlackHook slack;
  const test::Reply limited{429, "rate_limited", {{"Retry-After", "0"}}};
  slack.script(limited);
  post_to_slack(slack.url(), "{}");
  EXPECT_THAT(slack.messages(), SizeIs(2));
  for (int i = 0; i < 3; ++i) {
    slack.script(limited);
  }
  EXPECT_THAT([&] { post_to_slack(slack.url(), "{}"); }, ThrowsMessage<Error>(HasSubstr("429 (rate_limited)")));
}

TEST(SlackPost, NeverRepeatsAMessageThatMayHaveArrived) {
  test::SlackHook slack;
  slack.script({200, "ok", {}, test::Reply::Delivery::stalled});
  slack.script({500, "rollup_error"});
  const auto post = [&] { post_to_slack(slack.url(), "{}", std::chrono::seconds{1}); };
  EXPECT_THAT(post, ThrowsMessage<Error>(HasSubstr("not sent again")));
  EXPECT_THAT(post, ThrowsMessage<Error>(HasSubstr("500")));
  EXPECT_THAT(slack.messages(), SizeIs(2));
}

}  // namespace
}  // namespace rca::act
