#include "signatures/prefilter.hpp"

#include "signatures/built_in.hpp"
#include "signatures/triggers.hpp"
#include "support/regex.hpp"
#include "support/required_text.hpp"

#include <gmock/gmock.h>

#include <random>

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
  const Prefilter prefilter({{"Error", 1}});
  EXPECT_THAT(prefilter.find("an error", 1), testing::IsEmpty());
  EXPECT_THAT(prefilter.find("KeyError, ERROR", 1), testing::SizeIs(2));
}

TEST(Prefilter, FindsOnlyTheGroupsAskedFor) {
  const Prefilter prefilter({{"lost", 1}, {"lost", 6}, {"lo", 1}});
  EXPECT_THAT(prefilter.find("it is lost", 2), testing::ElementsAre(testing::Field(&Prefilter::Hit::literal, 1)));
}

TEST(Triggers, GoOnThroughCapturesAndNumbers) {
  EXPECT_THAT(choose_triggers(R"(error(?P<code>\[E.+))"), testing::ElementsAre("error[E"));
  const Strings triggers = choose_triggers(R"((?P<file>\w+\.go:\d+)(?::\d+)?: \S)");
  ASSERT_THAT(triggers, testing::SizeIs(2));
  const Prefilter prefilter({{triggers[0], 1}, {triggers[1], 1}});
  EXPECT_THAT(prefilter.find("a.go:12: x, b.go:1:345: y", 1), testing::SizeIs(2));
  EXPECT_THAT(prefilter.find(R"("caller":"a.go:12", a.go:: a.go:12)", 1), testing::IsEmpty());
}

TEST(Triggers, HideNoMatchOfAComposedPattern) {
  const std::vector<std::pair<std::string, Strings>> parts{{"lost", {"lost"}},
                                                           {"Disk 1", {"Disk 1"}},
                                                           {"0", {"0"}},
                                                           {"\"", {"\""}},
                                                           {R"(\d+)", {"7", "120"}},
                                                           {R"((?P<n>\d+?):)", {"34:"}},
                                                           {R"((?::\d+)?)", {"", ":5"}},
                                                           {R"(\Q\d+\E)", {R"(\d+)"}},
                                                           {R"([\d+])", {"+", "3"}},
                                                           {R"(\x7F)", {"\x7F"}},
                                                           {"(?i:gone)", {"GONE", "gone"}},
                                                           {"(?:✓|✗)", {"✓", "✗"}},
                                                           {R"((?:\xC3\xA9|\xC3\xA8))", {"é", "è"}},
                                                           {"(?:Ошибка|Отказ)", {"Ошибка", "Отказ"}}};
  std::mt19937 random(5);
  std::size_t searched = 0;
  for (int round = 0; round < 600; ++round) {
    std::string pattern;
    std::string line(random() % 3, ' ');
    for (std::size_t count = 2 + random() % 4; count > 0; --count) {
      const auto& [syntax, texts] = parts[random() % parts.size()];
      pattern += syntax;
      line += texts[random() % texts.size()];
    }
    EXPECT_TRUE(Regex(pattern).found_in(line)) << pattern << " in " << line;
    const Strings triggers = choose_triggers(pattern);
    const auto is_found = [&](const std::string& it) { return !Prefilter({{it, 1}}).find(line, 1).empty(); };
    EXPECT_TRUE(triggers.empty() || std::ranges::any_of(triggers, is_found)) << pattern << " in " << line;
    searched += triggers.empty() ? 0 : 1;
  }
  EXPECT_GT(searched, 300);
}

TEST(Patterns, MatchAlternativesThatShareTheFirstBytesOfACharacter) {
  for (const char* const pattern : {"✓|✗", "(?:✓|✗) done", "^(?:✓|✗) done", R"((?:\342\234\223|\342\234\227))"}) {
    EXPECT_TRUE(Regex(pattern).found_in("✗ done")) << pattern;
    EXPECT_FALSE(Regex(pattern).found_in("✘ done")) << pattern;
  }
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
    std::vector<Prefilter::Literal> literals;
    while (literals.size() < 20) {
      literals.push_back({std::string_view(lower).substr(random() % lower.size(), 1 + random() % 20), 1});
    }
    const std::vector<Prefilter::Hit> hits = Prefilter(literals, round % 2 == 0 ? "" : text).find(text, 1);
    for (std::uint32_t index = 0; index < literals.size(); ++index) {
      const std::string_view literal = literals[index].text;
      std::size_t start = lower.find(literal);
      for (const Prefilter::Hit hit : hits) {
        if (hit.literal == index) {
          ASSERT_TRUE(start <= hit.offset && hit.offset < start + literal.size()) << literal;
          start = lower.find(literal, start + 1);
        }
      }
      ASSERT_EQ(start, std::string::npos) << literal;
    }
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
    for (const Pattern& pattern : signature.patterns) {
      const Regex compiled = Regex::checked(pattern.text);
      const RequiredText required(pattern.text);
      for (const std::string& line : lines) {
        EXPECT_TRUE(!compiled.found_in(line) || required.stands_in(line)) << signature.id << ": " << line;
      }
    }
    for (const std::string& line : lines) {
      const std::vector<Trigger> triggers = catalogue.find_triggers(line, signature.places);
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
