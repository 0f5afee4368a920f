#pragma once

#include <string>
#include <vector>

namespace rca::test {

struct PackedFile {
  std::string name;
  std::string bytes;
  std::string link_target;  ///< makes it a symbolic link
};

/// `zip` is streamed, with sizes after the data, as GitHub's are.
enum class Packing { zip, stored_zip, tar, tar_gz };

/// The archive's bytes. Names are taken as they are, unsafe and repeated ones too.
std::string pack(Packing packing, const std::vector<PackedFile>& files);

std::string gzip(const std::string& bytes);
/// With "gzip", "xz", "zstd" or "bzip2".
std::string compress(const std::string& method, const std::string& bytes);

}  // namespace rca::test
