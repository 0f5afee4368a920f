#include "signatures/built_in.hpp"
#include "signatures/check.hpp"
#include "signatures/parse.hpp"
#include "signatures/templates.hpp"

#include <gmock/gmock.h>

namespace rca::signatures {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string k_rule = R"(- id: shard-lost
  role: cause
  category: crash.software
  in: [log]
  pattern: 'shard (?P<shard>\d+) went missing'
  summary: Shard {shard} is gone.
  examples: ['shard 3 went missing']
  near_misses: ['shard 3 was missing']
)";

Catalogue catalogue_of(const std::string& yaml, Strings& problems) {
  const std::vector<Category> categories{{.id = "crash.software"}, {.id = "unknown"}};
  std::vector<Fragment> fragments;
  return {categories, parse_signatures({{"mine.yaml", yaml}}, categories, fragments, problems)};
}

Strings problems_in(const std::string& yaml) {
  Strings problems;
  const Catalogue catalogue = catalogue_of(yaml, problems);
  return problems.empty() ? check_examples(catalogue).problems : problems;
}

Strings problems_with(std::string_view from, std::string_view to) {
  return problems_in(replace_all(k_rule, from, to));
}

Strings warnings_with(std::string_view from, std::string_view to) {
  Strings problems;
  const Findings found = check_examples(catalogue_of(replace_all(k_rule, from, to), problems));
  EXPECT_THAT(problems, testing::IsEmpty());
  EXPECT_THAT(found.problems, testing::IsEmpty());
  return found.warnings;
}

TEST(BuiltIn, EverySignatureIsValidAndWinsItsExamples) {
  Strings problems;
  const Catalogue catalogue = load_catalogue_with_examples({}, problems);
  EXPECT_THAT(problems, testing::IsEmpty());
  const Findings found = check_examples(catalogue);
  EXPECT_THAT(found.problems, testing::IsEmpty());
  EXPECT_THAT(found.warnings, testing::IsEmpty());
  EXPECT_EQ(load_catalogue().signatures().size(), catalogue.signatures().size());
}

TEST(BuiltIn, EveryCategoryHasASignatureAndEveryReferenceIsAUrl) {
  const Catalogue catalogue = load_catalogue();
  for (const Category& category : catalogue.categories()) {
    EXPECT_GT(std::ranges::count(catalogue.signatures(), category.id, &Signature::category), 0) << category.id;
  }
  for (const Signature& signature : catalogue.signatures()) {
    EXPECT_TRUE(signature.reference.empty() || signature.reference.starts_with("https://")) << signature.id;
  }
}

TEST(UserSignatures, ReplaceBuiltInOnesByIdAndKeepOldFingerprints) {
  const TempDir folder;
  write_file(folder.path() / "mine.yml", replace_all(k_rule, "id: shard-lost", "id: go-panic\n  was: [old-name]"));
  const Catalogue catalogue = load_catalogue({folder.path()});
  EXPECT_EQ(catalogue.find("go-panic")->summary, "Shard {shard} is gone.");
  EXPECT_EQ(catalogue.signatures().size(), load_catalogue().signatures().size());
  EXPECT_EQ(catalogue.current_fingerprint("old-name:0a1b"), "go-panic:0a1b");
}

TEST(Check, NamesTheFileAndLineOfEachMistake) {
  EXPECT_THAT(problems_in(k_rule), testing::IsEmpty());
  EXPECT_THAT(problems_with("pattern:", "patern:"),
              ElementsAre("mine.yaml:5: patern: unknown key; did you mean 'pattern'?"));
  EXPECT_THAT(problems_with("crash.software", "crash.sofware"), ElementsAre(HasSubstr("mine.yaml:3: category:")));
  EXPECT_THAT(problems_with("went missing'\n  s", "went (missing'\n  s"),
              ElementsAre(HasSubstr("mine.yaml:5: pattern: bad regular")));
  EXPECT_THAT(problems_with("went missing'\n  s", "went missing|\\d+'\n  s"),
              ElementsAre(HasSubstr("needs a literal")));
  EXPECT_THAT(problems_with("{shard}", "{shart}"),
              ElementsAre(HasSubstr("nothing captures 'shart'; did you mean 'shard'?")));
  EXPECT_THAT(problems_with("role: cause", "role: symptom\n  verdict: transient"),
              ElementsAre(HasSubstr("only a cause")));
  EXPECT_THAT(problems_in(k_rule + k_rule), ElementsAre(HasSubstr("already defined at mine.yaml:1")));
}

TEST(Check, RunsExamplesAndNearMissesAgainstTheWholeSet) {
  EXPECT_THAT(problems_with("'shard 3 went missing'", "'shard 3 went missing', 'shard 3 left'"),
              ElementsAre(HasSubstr("does not match its example")));
  EXPECT_THAT(problems_with("was missing", "went missing again"), ElementsAre(HasSubstr("matches its near miss")));
  EXPECT_THAT(problems_in(k_rule + replace_all(k_rule, "id: shard-lost", "id: stronger\n  rank: decisive")),
              ElementsAre(HasSubstr("shard-lost loses in log to stronger")));
}

TEST(Check, WarnsOfAnAlternativeWithoutAnExample) {
  EXPECT_THAT(warnings_with("went missing'\n  s", "went missing|lost a shard'\n  s"),
              ElementsAre("mine.yaml:1: shard-lost has no example for an alternative: lost a shard"));
  EXPECT_THAT(warnings_with("went missing'\n  s", "went (?:missing|astray)'\n  s"), testing::IsEmpty());
}

TEST(Check, WarnsOfANearMissThatIsNotNear) {
  EXPECT_THAT(warnings_with("shard 3 was missing", "the disk is fine"),
              ElementsAre(HasSubstr("like none of its examples")));
  EXPECT_THAT(warnings_with("shard 3 was missing", "nothing in the whole of this run ever went missing"),
              testing::IsEmpty());
  EXPECT_THAT(warnings_with("shard 3 was missing", "shard 3 went home"), testing::IsEmpty());
}

TEST(Fragments, AreNamedByPatternsWhereverTheyAreDefined) {
  const std::string rule = replace_all(k_rule, "went missing'\n  s", "went (?&gone)'\n  s");
  EXPECT_THAT(problems_in(rule + "- fragment: gone\n  pattern: [astray, missing]\n"), testing::IsEmpty());
  EXPECT_THAT(problems_in(rule + "- fragment: gon\n  pattern: missing\n"),
              ElementsAre("mine.yaml:5: pattern: no fragment is called 'gone'; did you mean 'gon'?"));
  EXPECT_THAT(problems_in("- fragment: loop\n  pattern: 'a(?&loop)'\n"),
              ElementsAre(HasSubstr("no fragment is called")));
}

TEST(UserSignatures, CanNameBuiltInFragments) {
  const TempDir folder;
  write_file(folder.path() / "mine.yaml",
             replace_all(k_rule, "went missing'\n  s", "is away: .*(?&network-error)'\n  s"));
  const Catalogue catalogue = load_catalogue({folder.path()});
  const std::vector<Match> matches = catalogue.match("shard 3 is away: i/o timeout", only(Place::log));
  EXPECT_EQ(std::ranges::count(matches, catalogue.find("shard-lost"), &Match::signature), 1);
}

TEST(Match, SkipsLinesThatWereLoggedBelowTheLevel) {
  const auto matches = [](const std::string& level, const std::string& prefix) {
    Strings problems;
    const Catalogue catalogue = catalogue_of(k_rule + "  level: " + level + "\n", problems);
    return !catalogue.match(prefix + "shard 3 went missing", only(Place::log)).empty();
  };
  EXPECT_TRUE(matches("error", ""));
  EXPECT_TRUE(matches("error", "ERROR after a WARNING: "));
  EXPECT_FALSE(matches("error", "W0102 15:04:05.000000 1 pool.go:7] "));
  EXPECT_TRUE(matches("warning", "WARNING "));
  EXPECT_FALSE(matches("warning", "level=info msg="));
}

TEST(Match, HonoursUnlessNearbyKindAndIf) {
  Strings problems;
  const Catalogue catalogue = catalogue_of(
      k_rule + "  unless: planned\n  nearby: 'of (?P<total>\\d+)'\n  if: shard * 2 > total\n  kind: Pool\n", problems);
  const auto count = [&](std::string_view line, std::string_view neighbour, std::string_view kind = "pool") {
    return catalogue.match(line, only(Place::log), std::vector{neighbour}, kind).size();
  };
  EXPECT_EQ(count("shard 3 went missing", "of 4"), 1);
  EXPECT_EQ(count("shard 3 went missing", "of 8"), 0);
  EXPECT_EQ(count("shard 3 went missing", "alone"), 0);
  EXPECT_EQ(count("shard 3 went missing as planned", "of 4"), 0);
  EXPECT_EQ(count("shard 3 went missing", "of 4", "PoolSet"), 0);
}

TEST(Comparison, ReadsQuantitiesAndMultipliesFirst) {
  const Captures sizes{{"free", "512Mi"}, {"total", "2 GiB"}};
  EXPECT_EQ(evaluate_comparison("free == total * 0.25", sizes), true);
  EXPECT_EQ(evaluate_comparison("1 + 2 * 3 >= 9", sizes), false);
  EXPECT_EQ(evaluate_comparison("used < total", sizes), std::nullopt);
}

TEST(Templates, FillSentencesAndQuoteCommands) {
  const Captures values{{"pod", "a b"}, {"name", "it's $(id)"}};
  EXPECT_EQ(fill_sentence("{pod} lacks {model|its model}", values), "a b lacks its model");
  EXPECT_EQ(fill_command("get {pod} -n {namespace} -o '{.spec}' ${pod}", values),
            "get 'a b' -n NAMESPACE -o '{.spec}' ${pod}");
  EXPECT_EQ(fill_command(R"(grep "x {name}")", values), R"(grep "x "'it'\''s $(id)'"")");
}

}  // namespace
}  // namespace rca::signatures
