#pragma once

#include <cstddef>
#include <cstdint>

namespace rca {

constexpr std::int64_t k_mebibyte = std::int64_t{1} << 20;

/// Bounds on untrusted input. Past one, the part is cut or refused, and a gap names the limit by its config key.
struct Limits {
  std::int64_t download_bytes = 4096 * k_mebibyte;   ///< one artifact or job log
  std::int64_t inflated_bytes = 16384 * k_mebibyte;  ///< all entries of one archive
  std::int64_t entries = 50'000;                     ///< files in one folder or archive
  std::int64_t line_bytes = 64 * 1024;               ///< the rest of a longer line is dropped
  std::int64_t document_bytes = 16 * k_mebibyte;     ///< one JSON or YAML file
};

constexpr std::size_t k_max_nesting = 100;
constexpr std::size_t k_max_yaml_alias_nodes = 100'000;

}  // namespace rca
