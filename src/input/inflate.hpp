#pragma once

#include "input/sources.hpp"

// By ISA-L, which is twice as fast as the zlib inside libzip and libarchive; libarchive also skips a gzip's checksum.
// What was inflated before any damage is given first; the read after it throws Error.
namespace rca::input {

/// A zip entry's deflate stream, checked against its CRC-32 at the end.
Source inflated_source(Source deflated, std::uint32_t crc);

/// A gzip file of one or more members. Anything else after the last one is ignored.
Source gunzipped_source(Source gzipped);

constexpr std::string_view k_gzip_magic = "\x1F\x8B";

}  // namespace rca::input
