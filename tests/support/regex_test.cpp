#include "support/regex.hpp"

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/required_text.hpp"
#include "support/text.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <random>

namespace rca {
namespace {

TEST(RequiredText, IsThePatternsLiteralsInOrder) {
  const RequiredText required(R"(disk \d+ is (?:full|gone)(?: again)?\.)");
  EXPECT_TRUE(required.stands_in("disk 2 is gone."));
  EXPECT_TRUE(required.stands_in("a disk that is not full."));
  EXPECT_FALSE(required.stands_in("disk 2 is fine."));
  EXPECT_FALSE(required.stands_in("full: disk 2 is ."));
  EXPECT_FALSE(required.stands_in("disk 2 is gone"));
}

TEST(RequiredText, IgnoresCaseOnlyWhereThePatternDoes) {
  EXPECT_TRUE(RequiredText("(?i:disk) Lost").stands_in("DISK Lost"));
  EXPECT_FALSE(RequiredText("(?i:disk) Lost").stands_in("disk lost"));
  EXPECT_TRUE(RequiredText("disk(?i) lost|gone").stands_in("GONE"));
  EXPECT_FALSE(RequiredText("(?P<id>disk)").stands_in("DISK"));
}

TEST(RequiredText, RulesOutNoMatchOfARandomPattern) {
  const Strings syntax{"a",           "b",
                       "ab",          "Ab",
                       "-",           "1",
                       ",",           ":",
                       "\xE9",        "|",
                       "|",           "(",
                       "(?:",         "(?i:",
                       "(?i)",        "(?-i)",
                       ")",           ")",
                       ")",           "(?P<n>",
                       "*",           "+",
                       "?",           "{2}",
                       "{0,1}",       "{1,}",
                       "{,1}",        "{01}",
                       "{",           "}",
                       "[ab]",        "[^a]",
                       "[]a]",        R"([\]|])",
                       "[",           "]",
                       ".",           "^",
                       "[[:alpha:]]", "$",
                       R"(\d)",       R"(\x61)",
                       R"(\x{62})",   R"(\141)",
                       R"(\pL)",      R"(\p{^Greek})",
                       R"(\b)",       R"(\|)",
                       R"(\\)",       R"(\Qa|\E)"};
  constexpr std::string_view k_alphabet = "aaabbAB-1,:{}]|\\\xE9\xC9";
  std::mt19937 random(3);
  int matched = 0;
  int ruled_out = 0;
  for (int round = 0; round < 8000; ++round) {
    std::string pattern;
    for (std::size_t count = 1 + random() % 6; count > 0; --count) {
      pattern += syntax[random() % syntax.size()];
    }
    std::optional<Regex> compiled;
    try {
      compiled = Regex::checked(pattern);
    } catch (const UsageError&) {
      continue;
    }
    const RequiredText required(pattern);
    for (int count = 0; count < 30; ++count) {
      std::string text(random() % 9, ' ');
      std::ranges::generate(text, [&] { return k_alphabet[random() % k_alphabet.size()]; });
      const bool matches = compiled->found_in(text);
      ASSERT_TRUE(!matches || required.stands_in(text)) << pattern << " in " << text;
      matched += matches ? 1 : 0;
      ruled_out += required.stands_in(text) ? 0 : 1;
    }
  }
  EXPECT_GT(matched, 10'000);
  EXPECT_GT(ruled_out, 10'000);
}

TEST(Regex, RefusesAUsersBadPatternAtOnce) {
  EXPECT_THROW(Regex::checked("lost ("), UsageError);
}

TEST(Regex, AnswersAlikeBeforeAndAfterItIsCompiledAndOnAnyThread) {
  const Regex regex(R"(disk (\d+)0 is full)");
  std::atomic<int> found = 0;
  parallel_for(2000, 4, [&](std::size_t number) {
    found += regex.found_in((number < 500 ? "node " : "disk ") + std::to_string(number) + " is full") ? 1 : 0;
  });
  EXPECT_EQ(found, 150);
}

}  // namespace
}  // namespace rca
