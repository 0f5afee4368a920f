#include "input/text_reader.hpp"

#include "input/sources.hpp"

#include <gmock/gmock.h>

#include <random>

namespace rca::input {
namespace {

using namespace std::string_literals;

/// Gives its text in pieces of random size.
class RaggedSource final : public ByteSource {
 public:
  RaggedSource(std::string_view text, unsigned seed) : m_rest(text), m_random(seed) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = m_rest.copy(buffer.data(), std::min<std::size_t>(buffer.size(), 1 + m_random() % 40));
    m_rest.remove_prefix(count);
    return count;
  }

 private:
  std::string_view m_rest;
  std::mt19937 m_random;
};

struct Decoded {
  std::string text;
  Strings problems;
  bool is_binary = false;
};

Decoded decode(ByteSource& source, const Limits& limits = {}, std::size_t block_bytes = TextReader::k_block_bytes) {
  TextReader reader(source, limits, block_bytes);
  std::string text;
  for (auto block = reader.next_block(); !block.empty(); block = reader.next_block()) {
    EXPECT_TRUE(block.ends_with('\n') || block.ends_with('\r'));
    text += block;
  }
  return {text, reader.problems(), reader.is_binary()};
}

Decoded decode(const std::string& bytes, const Limits& limits = {}) {
  return decode(*text_source(bytes), limits);
}

std::string as_utf16(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += {static_cast<char>(is_big_endian ? unit >> 8 : unit), static_cast<char>(is_big_endian ? unit : unit >> 8)};
  }
  return bytes;
}

TEST(TextReader, RemovesWhatIsNoText) {
  for (const auto& [bytes, text] : std::vector<std::pair<std::string, std::string>>{
           {"", ""},
           {"a", "a\n"},
           {"out\u00A0of\u00A0\u00A0memory: 90\u00B0\n", "out of  memory: 90\u00B0\n"},
           {"a\r", "a\n"},
           {"a\r\nb\r\r\nc\r\x1B[0m\n", "a\nb\nc\n"},
           {"10%\r20%\n", "10%\r20%\n"},
           {"\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n", "x\ny\n"},
           {"\x1B[1;31mred\x1B[0m \x1B[?25l\x1B(Bplain\n", "red plain\n"},
           {"\x1B]0;title\ax \x1B]8;;https://a\x1B\\link\x1B]8;;\x1B\\\n", "x link\n"},
           {"\x1B]never ended\nnext\n", "]never ended\nnext\n"},
           {"cut \x1B[3", "cut [3\n"},
           {"x\0\0y \xFF \xEF\xBC\x81\n"s, "xy \xFF \xEF\xBC\x81\n"}}) {
    EXPECT_EQ(decode(bytes).text, text);
    EXPECT_EQ(decode(bytes).problems, Strings());
  }
}

TEST(TextReader, ConvertsUtf16ByItsMark) {
  for (const bool is_big_endian : {false, true}) {
    EXPECT_EQ(decode(as_utf16(u"\uFEFFé 😀\r\n", is_big_endian)).text, "é 😀\n");
    EXPECT_EQ(decode(as_utf16(u"\uFEFF\xD83Dx\xDE00y", is_big_endian)).text, "\uFFFDx\uFFFDy\n");
    // Without a mark it is UTF-8 with NUL bytes, which go.
    EXPECT_EQ(decode(as_utf16(u"no mark here\r\n", is_big_endian)).text, "no mark here\n");
  }
}

TEST(TextReader, CutsLongLinesAndKeepsTheirNumbers) {
  const Decoded decoded = decode("1234\n123456789\r12345\nend", {.line_bytes = 4});
  EXPECT_EQ(decoded.text, "1234\n1234\r1234\nend\n");
  EXPECT_EQ(decoded.problems, Strings{"lines longer than 4 bytes were cut (limits.line_bytes)"});
  EXPECT_EQ(decode(std::string(3'000'000, 'x') + "\ny\n").text, std::string(65'536, 'x') + "\ny\n");
}

TEST(TextReader, KeepsWhatCameBeforeDamage) {
  const Decoded decoded = decode(*rejoined_source("one\ntw", failing_source("damaged")));
  EXPECT_EQ(decoded.text, "one\ntw\n");
  EXPECT_EQ(decoded.problems, Strings{"damaged"});
}

TEST(TextReader, TellsBinaryFilesFromNoisyLogs) {
  std::mt19937 random(1);
  std::string noise(2000, ' ');
  std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
  EXPECT_TRUE(decode(noise).is_binary);
  EXPECT_TRUE(decode("\x89PNG\r\n").is_binary);
  EXPECT_FALSE(decode(std::string(5000, '\0') + "a log that was truncated while open\n").is_binary);
  EXPECT_FALSE(decode("\x1B[31m\b\b\b\b\a\t\xFF\xFE\n").is_binary);
}

TEST(TextReader, NoChunkOrBlockBoundaryChangesTheText) {
  const Strings pieces{"word ", "\n",       "\r", "\r\n", "\x1B[31m", "\x1B",
                       "\x1B[", "\x1B]0;t", "\a", "\xEF", "\xBB\xBF", "\0"s,
                       "é",     "12345",    "m",  "\xC2", "\xA0",     std::string(600, '7')};
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    std::string bytes = seed % 4 == 0 ? as_utf16(u"\uFEFF", seed % 8 == 0) : "";
    for (int count = 0; count < 200; ++count) {
      const std::string& piece = pieces[random() % pieces.size()];
      bytes += seed % 4 == 0 ? as_utf16(std::u16string(piece.begin(), piece.end()) + (count % 5 == 0 ? u"😀" : u""),
                                        seed % 8 == 0)
                             : piece;
    }
    const Limits limits{.line_bytes = static_cast<std::int64_t>(1 + random() % (seed % 2 == 0 ? 20 : 2000))};
    const Decoded whole = decode(bytes, limits);
    RaggedSource source(bytes, seed);
    const Decoded ragged = decode(source, limits, 1 + random() % 50);
    ASSERT_EQ(ragged.text, whole.text) << "seed " << seed;
    ASSERT_EQ(ragged.problems, whole.problems) << "seed " << seed;
    ASSERT_EQ(whole.text.find_first_of("\0\x1B"s), std::string::npos) << "seed " << seed;
    ASSERT_EQ(whole.text.find("\r\n"), std::string::npos) << "seed " << seed;
  }
}

}  // namespace
}  // namespace rca::input
