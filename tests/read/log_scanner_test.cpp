#include "read/logs/log_scanner.hpp"

#include "scene/scene.hpp"

#include <gmock/gmock.h>

#include <random>

namespace rca::read {
namespace {

const std::string k_oom_line = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB";

const ReadOptions& scanning_options() {
  const sync::Context& context = test::default_context();
  static const ReadOptions k_options{context.catalogue, context.config.conventions, context.redactor, 1, true};
  return k_options;
}

/// `lines_in_block` is asked before each block.
Excerpt scan(std::string_view text, const std::function<std::size_t()>& lines_in_block = [] { return 1000; }) {
  LogScanner scanner(scanning_options(), only(signatures::Place::log));
  for (std::int64_t number = 1; !text.empty();) {
    std::size_t end = 0;
    for (std::size_t count = lines_in_block(); count > 0 && end < text.size(); --count) {
      end = text.find_first_of("\r\n", end) + 1;
    }
    number = scanner.feed_block(text.substr(0, end), number);
    text.remove_prefix(end);
  }
  return scanner.finish();
}

std::string filler(int lines) {
  std::string text;
  for (int i = 0; i < lines; ++i) {
    text += "tick " + std::to_string(i) + "\n";
  }
  return text;
}

TEST(LogScanner, HidesTheValueBelowASecretsName) {
  const Excerpt excerpt = scan("- name: MODEL\n  value: qwen\n- name: DB_PASSWORD\n  value: open sesame\n");
  EXPECT_EQ(excerpt.lines.at(1).text, "  value: qwen");
  EXPECT_EQ(excerpt.lines.at(3).text, "  value: [redacted]");
  EXPECT_EQ(excerpt.latest_shapes.back().text, "  value: [redacted]");
}

TEST(LogScanner, HidesAValueWhoseNameIsOnALineThatIsNotKept) {
  std::string block;
  for (int i = 0; i < 400; ++i) {
    block += "app |     sesame\n";
  }
  const Excerpt excerpt = scan(filler(5000) + "app |   password: |\n" + block + "app |   port: 1\n");
  for (const Line& line : excerpt.lines) {
    EXPECT_FALSE(contains(line.text, "sesame") || contains(line.text, "password")) << line.number;
  }
  EXPECT_EQ(excerpt.lines.back().text, "app |   port: 1");
}

TEST(LogScanner, KeepsAHitInTheMiddleWithItsContextAndLittleElse) {
  const Excerpt excerpt = scan(filler(5000) + k_oom_line + "\n" + filler(5000));
  EXPECT_THAT(excerpt.lines, testing::IsSupersetOf({Line{1, "tick 0"}, Line{4998, "tick 4997"}, Line{5001, k_oom_line},
                                                    Line{5004, "tick 2"}, Line{10001, "tick 4999"}}));
  EXPECT_LT(excerpt.lines.size(), 200);
}

TEST(LogScanner, KeepsTheLastHitOfAStormAndStopsCounting) {
  std::string storm;
  for (int i = 0; i < 4000; ++i) {
    storm += k_oom_line + "\n";
  }
  const Excerpt excerpt = scan(storm + filler(500));
  EXPECT_THAT(excerpt.lines, testing::Contains(Line{4000, k_oom_line}));
  EXPECT_THAT(excerpt.hits, testing::Contains(testing::Pair(testing::_, k_most_counted_hits)));
  EXPECT_LT(excerpt.lines.size(), 200);
}

TEST(LogScanner, KeepsTheLastHitsOfAFloodWhereverInABlockItEnds) {
  for (const int flood_lines : {12'000, 11'995, 11'880, 11'500, 11'003}) {
    std::string log;
    for (int i = 0; i < flood_lines; ++i) {
      log += i % 2 == 0 ? k_oom_line + "\n" : "tick\n";
    }
    log += filler(2000);
    const Excerpt excerpt = scan(log);
    EXPECT_THAT(excerpt.lines, testing::Contains(Line{flood_lines - 1 + flood_lines % 2, k_oom_line}));
    EXPECT_TRUE(excerpt == scan(log, [] { return 1'000'000; })) << flood_lines;
  }
}

TEST(LogScanner, SplitsAtCarriageReturnsButNumbersByLineFeeds) {
  EXPECT_THAT(scan("a\n\n10%\r20%\nb\n").lines,
              testing::ElementsAre(Line{1, "a"}, Line{3, "10%"}, Line{3, "20%"}, Line{4, "b"}));
}

TEST(LogScanner, KeepsTheMatchingPartOfALongLineAndNoSecret) {
  const std::string secret = "hf_" + std::string(34, 'Q');
  const Excerpt excerpt =
      scan(std::string(30'000, '.') + " " + secret + " " + k_oom_line + std::string(9000, '.') + "\n");
  ASSERT_EQ(excerpt.lines.size(), 1);
  EXPECT_THAT(excerpt.lines[0].text, testing::HasSubstr("[redacted] " + k_oom_line));
  EXPECT_LT(excerpt.lines[0].text.size(), 2100);
}

TEST(LogScanner, BlockBoundariesChangeNothing) {
  const Strings kinds{k_oom_line + "\n",
                      "INFO:     Application startup complete.\n",
                      "\n",
                      "37%\r",
                      "KeyError: 'x'\n",
                      std::string(2500, 'y') + "\n"};
  for (const unsigned seed : {1, 2, 3}) {
    std::mt19937 random(seed);
    std::string log;
    for (int i = 0; i < 6000; ++i) {
      log += random() % 3 == 0 ? kinds[random() % (i < 5000 ? kinds.size() : 2)]
                               : filler(1 + static_cast<int>(random() % 2));
    }
    log += k_oom_line + "\n" + filler(static_cast<int>(seed) * 100);
    const Excerpt whole = scan(log, [] { return 1'000'000; });
    EXPECT_TRUE(scan(log, [&] { return 1 + random() % 5; }) == whole) << "seed " << seed;
    EXPECT_TRUE(scan(log, [&] { return 1 + random() % 900; }) == whole) << "seed " << seed;
  }
}

}  // namespace
}  // namespace rca::read
