#include "input/bundle.hpp"

#include "helpers/archives.hpp"
#include "support/error.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <array>
#include <map>
#include <random>
#include <thread>

namespace rca::input {
namespace {

using test::compress;
using test::gzip;
using test::pack;
using test::Packing;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Texts = std::map<std::string, std::string>;

/// Each file's bytes, followed by "!" and the error if reading it failed.
Texts texts_of(const Bundle& bundle, unsigned threads = 1) {
  const Strings names = bundle.names();
  Strings read(names.size());
  bundle.read_each(names, threads, [&](std::size_t index, ByteSource& source) {
    try {
      std::array<char, 5000> buffer{};
      while (const std::size_t count = source.read(buffer)) {
        read[index].append(buffer.data(), count);
      }
    } catch (const Error& error) {
      read[index] += std::string("!") + error.what();
    }
  });
  Texts texts;
  for (std::size_t index = 0; index < names.size(); ++index) {
    texts[names[index]] = read[index];
  }
  return texts;
}

std::string random_digits(std::size_t count, unsigned seed) {
  std::mt19937 random(seed);
  std::string digits(count, ' ');
  std::ranges::generate(digits, [&] { return static_cast<char>('0' + random() % 10); });
  return digits;
}

class BundleTest : public testing::Test {
 protected:
  fs::path put(const std::string& name, const std::string& bytes) const {
    write_file(folder() / name, bytes);
    return folder() / name;
  }

  static Bundle opened(const fs::path& path, const Limits& limits = {}) {
    Bundle bundle(limits);
    bundle.add(path);
    return bundle;
  }

  Bundle piped(const std::string& bytes, const Limits& limits = {}) const {
    const fs::path pipe = folder() / "pipe";
    fs::remove(pipe);
    mkfifo(pipe.c_str(), 0600);
    const std::jthread writer([&] {
      const int descriptor = open(pipe.c_str(), O_WRONLY);
      write_all(descriptor, bytes, "pipe");
      close(descriptor);
    });
    return opened(pipe, limits);
  }

  const fs::path& folder() const { return m_folder.path(); }

 private:
  TempDir m_folder;
};

TEST_F(BundleTest, EveryPackingGivesTheSameFilesOnAnyNumberOfThreads) {
  const Texts files{{"top/big.log", random_digits(400'000, 1)}, {"top/empty.log", ""}, {"top/sub/a.log", "a\n"}};
  std::vector<test::PackedFile> packed;
  for (const auto& [name, bytes] : files) {
    packed.insert(packed.begin(), {"./" + name, bytes});
    put("plain/" + name, bytes);
  }
  EXPECT_EQ(texts_of(opened(folder() / "plain"), 3), files);
  for (const Packing packing : {Packing::zip, Packing::stored_zip, Packing::tar, Packing::tar_gz}) {
    const Bundle bundle = opened(put("told-by-content", pack(packing, packed)));
    EXPECT_EQ(texts_of(bundle), files);
    EXPECT_EQ(texts_of(bundle, 3), files);
    EXPECT_THAT(bundle.gaps(), IsEmpty());
  }
}

TEST_F(BundleTest, NamesFilesWithThePrefix) {
  Bundle bundle;
  bundle.add(put("a.zip", pack(Packing::zip, {{"x\\y.log", "1"}})), "pods/");
  bundle.add(put("7.txt", "2"), "logs/");
  bundle.add(put("b.log.gz", gzip("3")));
  bundle.add_text("run.json", "4");
  EXPECT_EQ(texts_of(bundle), (Texts{{"pods/x/y.log", "1"}, {"logs/7.txt", "2"}, {"b.log", "3"}, {"run.json", "4"}}));
}

TEST_F(BundleTest, ReadsEveryMemberOfAGzipWhereverTheyMeet) {
  std::string text;
  std::string members;
  for (unsigned seed = 0; seed < 400; ++seed) {
    text += random_digits(seed * 7, seed);
    members += gzip(random_digits(seed * 7, seed));
  }
  EXPECT_EQ(texts_of(opened(put("a.gz", members + std::string(9, '\0')))), (Texts{{"a", text}}));
}

TEST_F(BundleTest, ReadsEveryCompressionOfAFileAndOfATar) {
  const std::string tar = pack(Packing::tar, {{"a.log", "a"}});
  for (const auto& [method, ending] :
       {std::pair<std::string, std::string>{"xz", ".xz"}, {"zstd", ".zst"}, {"bzip2", ".bz2"}}) {
    put(method + "/b.log" + ending, compress(method, "one ") + compress(method, "two"));
    put(method + "/empty.log" + ending, compress(method, ""));
    put(method + "/dump.tar" + ending, compress(method, tar));
    EXPECT_EQ(texts_of(opened(folder() / method)),
              (Texts{{"b.log", "one two"}, {"empty.log", ""}, {"dump.tar" + ending + "/a.log", "a"}}));
    EXPECT_EQ(texts_of(piped(compress(method, tar))), (Texts{{"a.log", "a"}}));
  }
}

TEST_F(BundleTest, HoldsEveryCompressionToTheLimitAndToOneLayer) {
  const std::string bomb(1'000'000, 'x');
  const Limits limits{.inflated_bytes = 300'000};
  for (const char* const method : {"xz", "zstd", "bzip2"}) {
    const std::string packed = compress(method, bomb);
    const std::string cut = texts_of(opened(put("a", packed), limits))["a"];
    EXPECT_EQ(cut.find('!'), 300'000) << method;
    EXPECT_TRUE(cut.ends_with("(limits.inflated_bytes)")) << method;
    const Bundle tar = opened(put("a", compress(method, pack(Packing::tar, {{"a", "1"}, {"bomb", bomb}}))), limits);
    EXPECT_THAT(sentences_of(tar.gaps()), ElementsAre(HasSubstr("limits.inflated_bytes")));
    EXPECT_TRUE(texts_of(opened(put("a", compress(method, packed))))["a"] == packed) << method;
  }
}

TEST_F(BundleTest, KeepsTheStartOfACutFileOfEveryCompression) {
  const std::string digits = random_digits(300'000, 5);
  for (const char* const method : {"gzip", "xz", "zstd", "bzip2"}) {
    const std::string packed = compress(method, digits);
    const std::string text = texts_of(opened(put("a", packed + packed.substr(0, packed.size() / 2))))["a"];
    // libarchive drops its last buffer, of up to 128 KiB.
    EXPECT_TRUE(text.starts_with(digits.substr(0, 160'000))) << method;
    EXPECT_THAT(std::string(after(text, "!")), HasSubstr("cut short")) << method;
    EXPECT_THAT([&] { opened(put("a", packed.substr(0, 20))); }, ThrowsMessage<Error>(HasSubstr("cut short")));
  }
}

TEST_F(BundleTest, OpensInnerArchivesAlikeInAFolderAndInAZip) {
  const std::string inner = pack(Packing::tar_gz, {{"a.log", "a"}, {"b.log.gz", gzip("b")}});
  put("run/dump.tgz", inner);
  const Texts expected{{"dump.tgz/a.log", "a"}, {"dump.tgz/b.log", "b"}};
  EXPECT_EQ(texts_of(opened(folder() / "run")), expected);
  EXPECT_EQ(texts_of(opened(put("run.zip", pack(Packing::zip, {{"dump.tgz", inner}})))), expected);
}

TEST_F(BundleTest, StopsAtArchivesNestedTooDeep) {
  std::string bytes = pack(Packing::zip, {{"core.log", "x"}});
  for (int level = 0; level < 5; ++level) {
    bytes = pack(Packing::zip, {{"z.zip", bytes}});
  }
  EXPECT_THAT(sentences_of(opened(put("z.zip", bytes)).gaps()),
              ElementsAre("z.zip/z.zip/z.zip: archives are opened only 3 deep"));
}

TEST_F(BundleTest, ReadsTextAndArchivesFromAPipe) {
  const Bundle text = piped("one line\n");
  EXPECT_EQ(texts_of(text), (Texts{{"pipe", "one line\n"}}));
  EXPECT_EQ(texts_of(text), (Texts{{"pipe", "!a pipe is read only once"}}));
  EXPECT_EQ(texts_of(piped(pack(Packing::zip, {{"a.log", "a"}}))), (Texts{{"a.log", "a"}}));
  EXPECT_THAT(texts_of(piped("abcdef", {.inflated_bytes = 3}))["pipe"], HasSubstr("abc!cut after 3 bytes (limits."));
}

TEST_F(BundleTest, LeavesOutUnsafeRepeatedAndLinkedMembers) {
  for (const Packing packing : {Packing::zip, Packing::tar}) {
    const Bundle bundle = opened(put("a", pack(packing, {{"a.log", "first"},
                                                         {"a.log", "second"},
                                                         {"x/../../up.log", "x"},
                                                         {"/root.log", "x"},
                                                         {"..\\up.log", "x"},
                                                         {"link.log", "", "a.log"},
                                                         {"__MACOSX/._a.log", "x"},
                                                         {".git/config", "x"}})));
    EXPECT_EQ(texts_of(bundle), (Texts{{"a.log", "first"}}));
    EXPECT_THAT(sentences_of(bundle.gaps()),
                ElementsAre(HasSubstr("a second file"), HasSubstr("leads out"), HasSubstr("leads out"),
                            HasSubstr("leads out"), HasSubstr("link.log: a link")));
  }
}

TEST_F(BundleTest, FollowsNoLinkOutOfAFolderAndWaitsOnNoFifo) {
  put("run/a.log", "a");
  put("run/.git/config", "x");
  fs::create_symlink(put("run-other/secret", "x"), folder() / "run/out.log");
  fs::create_symlink("a.log", folder() / "run/in.log");
  fs::create_directory(folder() / "run/sub");
  fs::create_directory_symlink(".", folder() / "run/sub/loop");
  mkfifo((folder() / "run/fifo").c_str(), 0600);
  const Bundle bundle = opened(folder() / "run");
  EXPECT_EQ(texts_of(bundle), (Texts{{"a.log", "a"}, {"in.log", "a"}}));
  EXPECT_THAT(sentences_of(bundle.gaps()),
              ElementsAre(HasSubstr("fifo: not a regular file"), HasSubstr("out.log: a link")));
}

TEST_F(BundleTest, NamesTheLimitOnEntries) {
  const std::vector<test::PackedFile> files{{"a", "1"}, {"b", "2"}, {"c", "3"}};
  for (const auto& file : files) {
    put("run/" + file.name, file.bytes);
  }
  for (const fs::path& path : {folder() / "run", put("a.zip", pack(Packing::zip, files))}) {
    const Bundle bundle = opened(path, {.entries = 2});
    EXPECT_THAT(bundle.names(), ElementsAre("a", "b"));
    EXPECT_THAT(sentences_of(bundle.gaps()), ElementsAre(HasSubstr("limits.entries")));
  }
}

TEST_F(BundleTest, NamesTheLimitOnInflatedBytes) {
  const std::string bomb(1'000'000, 'x');
  const Limits limits{.inflated_bytes = 300'000};
  for (const Packing packing : {Packing::zip, Packing::tar_gz}) {
    const Bundle bundle = opened(put("a", pack(packing, {{"a", "1"}, {"bomb", bomb}})), limits);
    EXPECT_EQ(texts_of(bundle), (Texts{{"a", "1"}}));
    EXPECT_THAT(sentences_of(bundle.gaps()), ElementsAre(HasSubstr("limits.inflated_bytes")));
  }
  const std::string cut = texts_of(opened(put("b.gz", gzip(bomb)), limits))["b"];
  EXPECT_EQ(cut.find('!'), 300'000);
  EXPECT_TRUE(cut.ends_with("(limits.inflated_bytes)"));
}

TEST_F(BundleTest, HoldsAZipMemberToItsChecksumAndDeclaredSize) {
  constexpr std::size_t k_crc_at = 16;
  constexpr std::size_t k_size_at = 24;
  for (const Packing packing : {Packing::zip, Packing::stored_zip}) {
    for (const auto& [field, problem] :
         {std::pair{k_crc_at, "123456!damaged"}, {k_size_at, "12!damaged: it is longer"}}) {
      std::string zip = pack(packing, {{"a", "123456"}, {"b", "sound"}});
      zip[zip.find("PK\x01\x02") + field] ^= 4;
      Texts texts = texts_of(opened(put("a.zip", zip)));
      EXPECT_THAT(texts["a"], HasSubstr(problem));
      EXPECT_EQ(texts["b"], "sound");
    }
  }
}

TEST_F(BundleTest, KeepsWhatACutTarHolds) {
  const std::string digits = random_digits(200'000, 2);
  const std::string whole = pack(Packing::tar_gz, {{"a", "1"}, {"b", digits}, {"c", "3"}});
  const Bundle bundle = opened(put("cut.tgz", whole.substr(0, whole.size() / 2)));
  Texts texts = texts_of(bundle);
  EXPECT_EQ(texts["a"], "1");
  EXPECT_TRUE(texts["b"].starts_with(digits.substr(0, 80'000)));
  EXPECT_TRUE(texts["b"].ends_with("ends too early"));
  EXPECT_THAT(sentences_of(bundle.gaps()), ElementsAre(HasSubstr("cut.tgz was read only in part")));
}

TEST_F(BundleTest, RefusesByNameWhatHoldsNothingReadable) {
  fs::create_directory(folder() / "empty");
  for (const auto& refused : {std::pair{put("cut.zip", pack(Packing::zip, {{"a", "1"}}).substr(0, 50)), "cut short"},
                              {put("page.zip", "<html>"), "not a zip"},
                              {put("a.xz", "\xFD\x37zXZ"), "cut short"},
                              {put("a.7z", "7z\xBC\xAF"), "packed with 7-Zip"},
                              {folder() / "empty", "holds no files"},
                              {folder() / "absent", "No such file"}}) {
    EXPECT_THAT([&] { opened(refused.first); },
                ThrowsMessage<Error>(AllOf(HasSubstr(refused.first.string()), HasSubstr(refused.second))));
  }
}

TEST_F(BundleTest, ADamagedPartOfAFolderIsAGap) {
  put("run/a.log", "a");
  put("run/bad.zip", "PK\x03\x04");
  const fs::path removed = put("run/gone.log", "x");
  const Bundle bundle = opened(folder() / "run");
  fs::remove(removed);
  EXPECT_THAT(sentences_of(bundle.gaps()), ElementsAre(HasSubstr("bad.zip: the zip is cut short")));
  EXPECT_THAT(texts_of(bundle)["gone.log"], EndsWith("No such file or directory"));
}

TEST_F(BundleTest, AStreamThatEndsInsideADamagedSymbolIsDamaged) {
  using std::string_literals::operator""s;
  const std::string header = "\x1f\x8b\x08\0\0\0\0\0\0\x03"s;
  put("run/a.log.gz", header + "\x43\x86\xb5\xe6\xf8\xb7\x77\xdd\x02\xba\x1f\xa2\x4b\x56\xe9\xaa");
  const Bundle bundle = opened(folder() / "run");
  EXPECT_THAT(testing::PrintToString(std::pair(texts_of(bundle), sentences_of(bundle.gaps()))), HasSubstr("damaged"));
}

TEST_F(BundleTest, ADamagedArchiveNeverPassesOffWrongBytesAsWhole) {
  const std::string digits = random_digits(3000, 3);
  const std::string tar = pack(Packing::tar, {{"a", digits}});
  const Strings packed{pack(Packing::zip, {{"a", digits}}), gzip(tar), compress("xz", tar), compress("bzip2", tar)};
  std::mt19937 random(4);
  for (int round = 0; round < 600; ++round) {
    std::string bytes = packed[round % packed.size()];
    bytes[4 + random() % (bytes.size() - 4)] ^= static_cast<char>(1 + random() % 255);
    try {
      const Bundle bundle = opened(put("a", bytes));
      for (const auto& [name, text] : texts_of(bundle)) {
        EXPECT_TRUE(text == digits || contains(text, "!") || !bundle.gaps().empty()) << "round " << round;
      }
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("cannot read"));
    }
  }
}

}  // namespace
}  // namespace rca::input
