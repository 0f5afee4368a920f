#pragma once

#include <string>
#include <string_view>

namespace rca {

/// [HOST/]PATH[:TAG][@DIGEST], as a container runtime reads it.
struct ImageReference {
  std::string host;    ///< in lower case, with its port; docker.io where none is written
  std::string path;    ///< on docker.io a one-part name has library/ before it
  std::string tag;     ///< "latest" where neither a tag nor a digest is written
  std::string digest;  ///< ALGORITHM:HEX, or ""

  std::string name() const { return host + "/" + path; }
  /// Whether the OCI distribution API allows each part, which also makes it safe inside an address.
  bool is_valid() const;
};

/// Splits any text; see is_valid.
ImageReference parse_image(std::string_view text);

}  // namespace rca
