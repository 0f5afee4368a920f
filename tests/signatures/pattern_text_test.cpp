#include "signatures/pattern_text.hpp"

#include "support/error.hpp"

#include <gmock/gmock.h>

namespace rca::signatures {
namespace {

TEST(Alternatives, AreSplitOnlyAtTheTopLevel) {
  EXPECT_EQ(alternatives_of(R"(a(?:b|c)|d\|[|(]|(?P<e>f|g))"), (Strings{"a(?:b|c)", R"(d\|[|(])", "(?P<e>f|g)"}));
  EXPECT_EQ(alternatives_of(R"(\Q(|\E|[]|]|[[:alpha:]|])"), (Strings{R"(\Q(|\E)", "[]|]", "[[:alpha:]|]"}));
}

TEST(Alternatives, AreNotHiddenByAGroup) {
  EXPECT_EQ(alternatives_of("(?:a|(?:b|c))|(?:d|e)(?:f)"), (Strings{"a", "b", "c", "(?:d|e)(?:f)"}));
}

TEST(Alternatives, KeepTheFlagsThatWereSetBeforeThem) {
  EXPECT_EQ(alternatives_of("a|(?i)b|c"), (Strings{"a", "(?i)b", "(?i)c"}));
}

TEST(Expansion, LeavesEscapesAndClassesAlone) {
  const std::vector<Fragment> fragments{{"x", "old"}, {"x", "a|b"}};
  EXPECT_EQ(expand_fragments(R"((?&x)+ (\(?&x) [(?&x)])", fragments), R"((?:a|b)+ (\(?&x) [(?&x)])");
}

TEST(Expansion, IsBounded) {
  EXPECT_THROW(expand_fragments("(?&x)(?&x)", {{"x", std::string(60'000, 'a')}}), UsageError);
}

}  // namespace
}  // namespace rca::signatures
