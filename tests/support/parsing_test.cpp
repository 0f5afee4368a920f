#include "support/error.hpp"
#include "support/json.hpp"
#include "support/settings.hpp"
#include "support/unicode.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rca {
namespace {

using namespace std::literals;

auto refuses_with(const char* words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

TEST(Times, AreReadInGitHubsAndKubectlsForms) {
  for (const char* text : {"2026-06-01T02:00:07Z", "2026-06-01T02:00:07.1234567Z", "2026-06-01T04:00:07+02:00",
                           "Sun, 31 May 2026 19:00:07 -0700"}) {
    EXPECT_EQ(format_time(parse_time(text).value()), "2026-06-01T02:00:07Z") << text;
  }
  EXPECT_EQ(parse_date("2026-02-30"), std::nullopt);
  EXPECT_EQ(parse_duration("2d17h"), 65h);
  EXPECT_EQ(parse_duration("5 minutes"), std::nullopt);
  EXPECT_EQ(format_duration(3900s), "1h5m");
}

TEST(Quantities, TakeKubernetesSuffixes) {
  EXPECT_EQ(parse_quantity("1.5Gi"), 1.5 * (1 << 30));
  EXPECT_EQ(parse_quantity("500m"), 0.5);
  EXPECT_EQ(parse_quantity("1,024"), 1024);
  EXPECT_EQ(parse_quantity("8 pods"), std::nullopt);
}

TEST(Text, IsCutBetweenCharactersAndMadePrintable) {
  EXPECT_EQ(shorten("aé", 2), "a…");
  EXPECT_EQ(printable("a\x1b\xFF"
                      "b\xE2\x80\xAE"
                      "c\td"),
            "a\xEF\xBF\xBD"
            "bc\td");
  EXPECT_EQ(decode_text("\xFF\xFE"
                        "a\0\x3D\xD8\x00\xDE"sv),
            "a\xF0\x9F\x98\x80");
}

TEST(Text, KnowsTheColumnsOfEachCharacter) {
  std::string_view text = "a\u0301語\u200B⭐…\xFF";
  for (const int width : {1, 0, 2, 0, 2, 1, 1}) {
    EXPECT_EQ(take_character(text).width(), width);
  }
  EXPECT_EQ(text, "");
}

TEST(Json, IsReadTolerantlyButNotToAnyDepth) {
  const Json run = parse_json("{\"id\": 26000000000, \"conclusion\": null, \"name\": \"a\xFF\"}");
  EXPECT_EQ(json_integer(run, "id"), 26'000'000'000);
  EXPECT_EQ(json_string(run, "conclusion.deeper"), "");
  EXPECT_THAT([] { parse_json(std::string(200'000, '[')); }, refuses_with("limit of 100 levels"));
  EXPECT_THAT([] { parse_json("[1] 2"); }, refuses_with("not valid JSON"));
  const std::string mixed = R"({"a":[{"b":[]},[-1,2.5,true],{}],"c":{"d":null},"e":"f"})";
  EXPECT_EQ(dump_json(parse_json(mixed)), mixed);
  EXPECT_EQ(json_string(run, "name"), "a\uFFFD");
}

TEST(Yaml, ExpandsAliasesWithinALimit) {
  EXPECT_EQ(parse_yaml("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}").at(0)["b"]["x"].text, "1");
  std::string bomb = "k0: &k0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 10; ++i) {
    const std::string alias = "*k" + std::to_string(i - 1);
    bomb += "k" + std::to_string(i) + ": &k" + std::to_string(i) + " [" + join(Strings(9, alias), ", ") + "]\n";
  }
  EXPECT_THAT([&] { parse_yaml(bomb); }, refuses_with("aliases expand past the limit"));
  EXPECT_THAT([] { parse_yaml("&a [*a]"); }, refuses_with("refers to itself"));
  EXPECT_THAT([] { parse_yaml(std::string(400, '[')); }, refuses_with("limit of 100 levels"));
  EXPECT_THROW(parse_yaml(","), Error);
}

TEST(Settings, NameWhatAnEditorDidToThem) {
  const auto reading = [](const char* text) { return [text] { parse_settings(text, "mine.yaml"); }; };
  EXPECT_THAT(reading("a:\n\tb: 1"), refuses_with("mine.yaml:2: indented with a tab"));
  EXPECT_THAT(reading("```yaml\na: b\n```"), refuses_with("mine.yaml:1: a Markdown code fence"));
  EXPECT_THAT(reading("a: “b”"), refuses_with("mine.yaml:1: a curly quote"));
  EXPECT_THAT(reading("a: 'b\nc: d"), refuses_with("a quote is never closed"));
  EXPECT_EQ(parse_settings("\xEF\xBB\xBF---\r\na: b\r\n", "mine.yaml")["a"].text, "b");
}

}  // namespace
}  // namespace rca
