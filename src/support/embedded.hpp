#pragma once

#include <span>
#include <string_view>

namespace rca {

/// A text file that the build put into the binary; see rca_embed in Layers.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

}  // namespace rca
