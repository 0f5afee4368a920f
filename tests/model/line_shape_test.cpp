#include "model/line_shape.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace rca {
namespace {

using LinePairs = std::vector<std::pair<std::string, std::string>>;

TEST(LineShape, IgnoresWhatVariesFromNightToNight) {
  const LinePairs pairs = {
      {"INFO 12-01 00:03:09 [a.py:19] took 0.41 seconds", "INFO 01-30 11:00:00 [a.py:207] took 1 second"},
      {"Mon, 30 Nov 2026 start", "Tue, 01 Dec 2026 start"},
      {"pod decode-6f9c7d8b54-x2k7q at 10.0.0.1:80", "pod decode-bcdfghjklm-xwzkq at 10.9.8.7:81"},
      {"id 3f2a1b4c-abcd-4e1f-9a2b-0c1d2e3f4a5b", "id deadbeef-12ab-4e1f-9a2b-0c1d2e3f4a5b"},
      {"fetched 900 MB at 2.5 it/s", "fetched 1.1 GB at 1.2s/it"},
      {"cache in /tmp/tmpab_cdxyz/a", "cache in /tmp/tmpq1w2e3r4/a"},
      {"into /tmp/tmp.XyZabcQwer", "into /tmp/tmp.a1B2c3D4e5"},
      {"request: prompt: 'a cat'", "request: prompt: 'the error'"},
      {R"(body {"prompt": "a cat"})", R"(body {"prompt":"a dog"})"},
  };
  for (const auto& [one, other] : pairs) {
    EXPECT_EQ(masked_words(one), masked_words(other));
  }
}

TEST(LineShape, KeepsWhatALineSays) {
  const LinePairs pairs = {
      {"engine started", "engine stopped"},
      {"unknown flag --https", "unknown flag --nccl"},
      {"prompt: too long", "prompt: empty"},
      {R"("GET /health" 200 OK)", R"("GET /health" 503 Service Unavailable)"},
  };
  for (const auto& [one, other] : pairs) {
    EXPECT_NE(line_shape(one), line_shape(other)) << one;
  }
}

// History files hold these hashes.
TEST(LineShape, NeverChanges) {
  const std::string line = "(Worker_TP0 pid=7) ERROR 12-01 [gpu_worker.py:88] Load of 3 GiB failed on pod-x2k7q";
  EXPECT_EQ(masked_words(line), "pid error gpu_worker py load of failed on pod");
  EXPECT_EQ(line_shape(line), 0x2e54500d1649e194ULL);
}

TEST(LineShape, ReadsOnlyTheStartOfALongLine) {
  EXPECT_EQ(masked_words("start " + std::string(5000, 'x') + " end"), "start");
  EXPECT_EQ(masked_words(""), "");
}

}  // namespace
}  // namespace rca
