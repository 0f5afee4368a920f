#include "collect/capped_log.hpp"

#include <gtest/gtest.h>

namespace rca::collect {
namespace {

std::string capped(std::string_view text, std::size_t limit, std::size_t piece) {
  CappedLog log(limit);
  for (std::size_t start = 0; start < text.size(); start += piece) {
    log.append(text.substr(start, piece));
  }
  return log.text();
}

TEST(CappedLog, KeepsAllThatFits) {
  EXPECT_EQ(capped("one\ntwo\n", 8, 3), "one\ntwo\n");
}

TEST(CappedLog, CutsBetweenLinesHoweverTheBytesArrive) {
  for (std::size_t piece = 1; piece < 40; ++piece) {
    EXPECT_EQ(capped("one\ntwo\nthree\nfour\nfive\nsix\nseven\n", 16, piece),
              "one\ntwo\n[nightly-rca left out 20 bytes here]\nseven\n");
  }
}

TEST(CappedLog, KeepsNoPartOfALineThatIsLongerThanTheLimit) {
  EXPECT_EQ(capped(std::string(100, 'x'), 16, 7), "[nightly-rca left out 100 bytes here]\n");
}

}  // namespace
}  // namespace rca::collect
