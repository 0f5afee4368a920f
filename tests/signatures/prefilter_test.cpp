#include "signatures/prefilter.hpp"

#include "signatures/built_in.hpp"
#include "signatures/triggers.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace rca::signatures {
namespace {

TEST(Triggers, AreTheRarestLiteralOfEachAlternative) {
  EXPECT_THAT(choose_triggers(R"(Error: .*Quorum Lost|disk \d+ is gone)"),
              testing::UnorderedElementsAre("Quorum Lost", " is gone"));
  EXPECT_THAT(choose_triggers(R"(HTTP/[\d.]+ 503)"), testing::ElementsAre(" 503"));
}

TEST(Triggers, SpanNoQuoteThatJsonWouldEscape) {
  EXPECT_THAT(choose_triggers(R"(key "volume" is unbound)"), testing::ElementsAre("\" is unbound"));
}

TEST(Triggers, KeepCapitalsOnlyWhereThePatternDemandsThem) {
  EXPECT_THAT(choose_triggers(R"((?P<Name>\S+) Lost\b)"), testing::ElementsAre(" Lost"));
  EXPECT_THAT(choose_triggers("[Qq]uorum Lost"), testing::ElementsAre("quorum Lost"));
  EXPECT_THAT(choose_triggers("(?i:Quorum) Lost"), testing::ElementsAre("quorum lost"));
  EXPECT_THAT(choose_triggers(R"(Quorum\x01Lost)"), testing::ElementsAre("quorum\x01lost"));
}

TEST(Prefilter, TakesACapitalForASmallLetterButNotTheReverse) {
  const Prefilter prefilter({"Error"});
  EXPECT_THAT(prefilter.find("an error"), testing::IsEmpty());
  EXPECT_THAT(prefilter.find("KeyError, ERROR"), testing::SizeIs(2));
}

TEST(Prefilter, FindsWhatAPlainSearchFinds) {
  std::mt19937 random(7);
  const auto text_of = [&](std::size_t size, std::string_view alphabet) {
    std::string text(size, ' ');
    std::ranges::generate(text, [&] { return alphabet[random() % alphabet.size()]; });
    return text;
  };
  for (int round = 0; round < 12; ++round) {
    const std::string text = text_of(20 + random() % 12000, "abAB12");
    const std::string lower = to_lower(text);
    Strings literals;
    std::set<std::pair<std::size_t, std::size_t>> expected;
    while (literals.size() < 20) {
      literals.push_back(lower.substr(random() % lower.size(), 1 + random() % 20));
      for (std::size_t at = lower.find(literals.back()); at != std::string::npos;
           at = lower.find(literals.back(), at + 1)) {
        expected.emplace(at + literals.back().size() - 1, literals.size() - 1);
      }
    }
    const std::vector<Prefilter::Hit> hits = Prefilter(literals).find(text);
    std::set<std::pair<std::size_t, std::size_t>> found;
    for (const Prefilter::Hit hit : hits) {
      found.emplace(hit.offset, hit.literal);
    }
    ASSERT_TRUE(found == expected && hits.size() == found.size()) << "round " << round;
    ASSERT_TRUE(std::ranges::is_sorted(hits, {}, &Prefilter::Hit::offset));
  }
}

TEST(Prefilter, HidesNoMatchOfPlainRe2FromTheBuiltInSignatures) {
  Strings problems;
  const Catalogue catalogue = load_catalogue_with_examples({}, problems);
  std::mt19937 random(11);
  std::size_t matches = 0;
  for (std::uint32_t index = 0; index < catalogue.signatures().size(); ++index) {
    const Signature& signature = catalogue.signatures()[index];
    Strings lines;
    for (const std::string& example : signature.examples) {
      const std::string& other = signature.near_misses[random() % signature.near_misses.size()];
      const std::size_t cut = random() % example.size();
      for (const std::string& text :
           {example, to_lower(example), replace_all(example, "\"", "\\\""), other + example.substr(cut),
            example.substr(0, cut) + "\xFF" + example.substr(cut)}) {
        std::ranges::transform(split(text, '\n'), std::back_inserter(lines),
                               [](auto line) { return std::string(line); });
      }
    }
    for (const std::string& line : lines) {
      std::vector<Trigger> triggers;
      catalogue.find_triggers(line, signature.places, triggers);
      for (std::uint32_t pattern = 0; pattern < signature.patterns.size(); ++pattern) {
        if (catalogue.confirms({0, index, pattern}, line)) {
          ++matches;
          EXPECT_TRUE(std::ranges::any_of(
              triggers, [&](const Trigger& it) { return it.signature == index && it.pattern == pattern; }))
              << signature.id << ": " << line;
        }
      }
    }
  }
  EXPECT_GT(matches, catalogue.signatures().size());
}

}  // namespace
}  // namespace rca::signatures
